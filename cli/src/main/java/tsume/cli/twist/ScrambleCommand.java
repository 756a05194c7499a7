package tsume.cli.twist;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Converters;
import tsume.cli.common.Output;
import tsume.cli.common.SeedOption;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.twist.any.Scrambler;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;
import tsume.jvm.TimeLimit;
import tsume.lab.Figures;

@Command(
        name = "scramble",
        description = "Draw a uniformly random position, and give a scramble that makes it.",
        footer = {
            "  tsume twist scramble --puzzle cube-2x2x2 --count 5",
            "  tsume twist scramble --seed 7 | tsume twist solve -"
        })
public final class ScrambleCommand implements Callable<Integer> {
    @Mixin
    private PuzzleOptions options;

    @Mixin
    private SeedOption seed;

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = Converters.Scrambles.class,
            description = "How many positions to draw (default: 1).")
    private int count = 1;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Converters.Seconds.class,
            description = "Give a position without its scramble after this long (default: 60).")
    private Duration limit = Duration.ofSeconds(60);

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        Scrambler scrambler = new Scrambler(options.chosen(), options.metric());
        int status = CommandLine.ExitCode.OK;
        for (int number = 1; number <= count; number++) {
            Position position = scrambler.position(new Rng(seed.value(), number - 1));
            Optional<List<Turn>> scramble = scrambler.scramble(position, TimeLimit.start(limit));
            status = scramble.isEmpty() ? Output.UNDECIDED : status;
            print(number, options.chosen().format(position), scramble);
        }
        return status;
    }

    private void print(int number, String position, Optional<List<Turn>> scramble) {
        if (number > 1) {
            output.separate();
        }
        output.print(
                () -> options.fields()
                        .with("seed", seed.value())
                        .with("number", number)
                        .with("position", position)
                        .with("moves", scramble.map(PositionAnswer::names).orElse(null)),
                // All but the position are comments, so that the output reads back as a list of positions.
                () -> List.of(List.of(
                        "# " + options.title() + ", seed " + seed.value() + (count == 1 ? "" : ", number " + number),
                        "# "
                                + scramble.map(ScrambleCommand::describe)
                                        .orElse("No scramble was found in time. A longer --time-limit may find one."),
                        position)));
    }

    private static String describe(List<Turn> scramble) {
        return scramble.isEmpty()
                ? "This is the goal, so it needs no scramble."
                : "Scramble of " + Figures.counted(scramble.size(), "move") + ": " + Text.join(" ", scramble);
    }
}
