package tsume.cli.shisen;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Converters;
import tsume.cli.common.Output;
import tsume.cli.common.Progress;
import tsume.cli.common.Refusal;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.levels.Difficulty;
import tsume.engine.shisen.levels.Generator;
import tsume.engine.shisen.levels.Grade;
import tsume.engine.shisen.levels.Level;
import tsume.engine.shisen.levels.LevelFile;
import tsume.jvm.English;
import tsume.jvm.TimeLimit;
import tsume.lab.Figures;

@Command(
        name = "generate",
        description = "Make boards that can be cleared, of a wanted difficulty, and print them as a level file.",
        footer = {
            "  tsume shisen generate --board easy --random-wins 20-40%%",
            "  tsume shisen generate --board 6x4 --slide left --trap --single-first-move",
            "  tsume shisen generate --layout moat.txt --count 10 --random-wins 10-90%% > pack.txt"
        })
public final class GenerateCommand implements Runnable {
    @Mixin
    private DealOptions deal;

    @Option(
            names = "--random-wins",
            paramLabel = "LOW-HIGH",
            converter = Range.class,
            description = "The share of random games that may clear a board, as 0.2-0.4 or 20-40%%. Default: any.")
    private @Nullable Difficulty range;

    @Option(names = "--trap", description = "The same as --random-wins 0-5%%.")
    private boolean trap;

    @Option(names = "--single-first-move", description = "Of several legal first moves, only one may win.")
    private boolean singleFirstMove;

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = Converters.Levels.class,
            description = "How many boards. They cover the range, from easy to hard. Default: 1.")
    private int count = 1;

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "What to call the levels. Default: the layout's name, or Level.")
    private @Nullable String name;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Converters.Seconds.class,
            description = "How long to look for each board before giving up. Default: 30.")
    private Duration limit = Duration.ofSeconds(30);

    @Mixin
    private Output output;

    private record Made(Level.Fixed level, Grade grade) {}

    @Override
    public void run() {
        if (trap && range != null) {
            throw new Refusal("--trap is a range of random wins itself; leave out --trap or --random-wins");
        }
        Difficulty shares = Objects.requireNonNullElse(range, trap ? Difficulty.TRAP : Difficulty.ANY);
        Difficulty wanted = singleFirstMove ? shares.withSingleFirstMove() : shares;
        LayoutOptions.Chosen chosen = deal.read(output.environment());
        List<Generator.Found> found = Progress.during(output.environment(), "Boards", count, step -> {
            List<Generator.Found> boards = new ArrayList<>();
            for (int index = 0; index < count; index++) {
                boards.add(find(chosen, wanted, index));
                step.accept(1);
            }
            return boards;
        });
        found.sort(Comparator.comparingInt(board -> -board.grade().wins()));
        String stem = Objects.requireNonNullElse(name, chosen.level().name());
        List<Made> pack = new ArrayList<>();
        for (Generator.Found board : found) {
            String title = count == 1 ? stem : (stem.isEmpty() ? "Level" : stem) + " " + (pack.size() + 1);
            pack.add(new Made(new Level.Fixed(title, NamedBoard.numbered(board.board())), board.grade()));
        }
        output.printAll(
                pack,
                made -> GradeCommand.withGrade(
                        BoardFields.withBoard(
                                chosen.fields().with("name", made.level().name()),
                                made.level().board().board()),
                        made.grade()),
                () -> Stream.concat(
                                Stream.of(List.of("# " + chosen.title())),
                                pack.stream().map(GenerateCommand::lines))
                        .toList());
    }

    private Generator.Found find(LayoutOptions.Chosen chosen, Difficulty wanted, int index) {
        BooleanSupplier inTime = TimeLimit.start(limit);
        try {
            return new Generator(chosen.level(), chosen.seed(), inTime).ofPack(wanted, index, count);
        } catch (BadInput unmet) {
            throw inTime.getAsBoolean()
                    ? unmet
                    : new Refusal(English.of(unmet) + "; time ran out, so a longer --time-limit may help");
        }
    }

    private static List<String> lines(Made made) {
        List<String> lines =
                new ArrayList<>(LevelFile.write(made.level()).lines().toList());
        Grade grade = made.grade();
        lines.add(
                1,
                "# Random wins: " + Figures.percent(grade.randomWins(), 1) + ". First moves that win: "
                        + (grade.isDecided() ? "" : "at least ")
                        + grade.winningFirstMoves().size() + " of " + grade.firstMoves() + ".");
        return lines;
    }

    static final class Range implements ITypeConverter<Difficulty> {
        private static final Pattern ENDS =
                Pattern.compile("(\\d*\\.?\\d+) *(%?) *(?:-|\\.\\.|~) *(\\d*\\.?\\d+) *(%?)");

        @Override
        public Difficulty convert(String text) {
            Matcher ends = ENDS.matcher(Text.plain(text).trim());
            if (ends.matches()) {
                int shift = (ends.group(2) + ends.group(4)).isEmpty() ? 0 : 2;
                double least =
                        new BigDecimal(ends.group(1)).movePointLeft(shift).doubleValue();
                double most = new BigDecimal(ends.group(3)).movePointLeft(shift).doubleValue();
                if (least <= most && most <= 1) {
                    return new Difficulty(least, most, false);
                }
            }
            throw new BadInput(Problem.BAD_RANGE, text);
        }
    }
}
