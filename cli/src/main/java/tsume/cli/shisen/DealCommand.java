package tsume.cli.shisen;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tsume.cli.common.Converters;
import tsume.cli.common.Output;
import tsume.cli.common.Refusal;
import tsume.cli.text.BoardDrawing;
import tsume.engine.Day;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.levels.Level;
import tsume.engine.shisen.levels.LevelFile;

@Command(
        name = "deal",
        description = "Deal a board. Saved or piped, it is a FILE for the other commands, and keeps its rules.",
        footer = {
            "  tsume shisen deal --board easy --seed 7",
            "  tsume shisen deal --layout moat.txt --wall '#' --kinds 8 --slide left",
            "  tsume shisen deal --daily 2026-12-25 > daily.txt"
        })
public final class DealCommand implements Runnable {
    private static final List<String> FOR_A_DAILY_BOARD = List.of("--daily", "--json");

    @Spec
    private CommandSpec command;

    @Mixin
    private DealOptions deal;

    @Option(
            names = "--game",
            paramLabel = "N",
            converter = Converters.GameNumber.class,
            description = "Deal game N of the simulation with this seed, from 0 (default).")
    private int game;

    @Option(
            names = "--daily",
            paramLabel = "DATE",
            arity = "0..1",
            description = "The daily board of YYYY-MM-DD. Default: today in Korea.")
    private @Nullable String daily;

    @Mixin
    private Output output;

    @Override
    public void run() {
        if (daily == null) {
            LayoutOptions.Chosen chosen = deal.read(output.environment());
            print(
                    chosen.level().name(),
                    chosen.level().deal(new Rng(chosen.seed(), game)),
                    chosen.title() + (game == 0 ? "" : ", game " + game),
                    chosen.fields().with("game", game));
        } else {
            printDaily(
                    daily.isEmpty()
                            ? Day.inKorea((double) output.environment().clock().millis())
                            : Day.parse(daily));
        }
    }

    private void printDaily(Day day) {
        for (OptionSpec given : command.commandLine().getParseResult().matchedOptions()) {
            String option = given.longestName();
            if (!FOR_A_DAILY_BOARD.contains(option)) {
                throw new Refusal("the date alone fixes the daily board; leave out " + option + " or --daily");
            }
        }
        Board board = Dealer.daily(day);
        Output.Fields fields = new Output.Fields()
                .with("board", board.size().toString())
                .with("daily", day.toString())
                .with("seed", day.digits());
        print("", board, "daily board of " + day + ", seed " + day.digits(), fields);
    }

    private void print(String name, Board board, String title, Output.Fields fields) {
        NamedBoard named = NamedBoard.numbered(board);
        boolean plain = name.isEmpty()
                && board.rules().equals(Rules.STANDARD)
                && board.walls().isEmpty();
        output.print(
                () -> BoardFields.withBoard(fields, board),
                // The title is a comment, so that the output reads back as a board.
                () -> List.of(
                        List.of("# " + title),
                        plain
                                ? new BoardDrawing(named).lines()
                                : LevelFile.write(new Level.Fixed(name, named))
                                        .lines()
                                        .toList()));
    }
}
