package tsume.cli.twist;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tsume.cli.common.Environment;
import tsume.cli.common.Output;
import tsume.cli.common.Refusal;
import tsume.engine.Text;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Symmetries;
import tsume.lab.Figures;
import tsume.lab.twist.Unusable;

/** The options that say which puzzle a twist command works on, and what counts as one turn. */
final class PuzzleOptions {
    static final String PUZZLE_HELP =
            "utsuro (default), another ready-made puzzle such as rings or torus, twiddle-WxH, cube-2x2x2, or a definition file: flat or .tws. - is standard input.";

    /** The most for which a command builds a table of every distance. */
    private static final int MAX_TABLE = 5_000_000;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--puzzle", paramLabel = "P", description = PUZZLE_HELP)
    private String name = PuzzleArgument.USUAL;

    @Option(
            names = "--metric",
            paramLabel = "M",
            description =
                    "What counts as one move: quarter (default for flat puzzles), half (default for others) or clockwise.")
    private @Nullable Metric metric;

    @Mixin
    private SubpuzzleOptions subpuzzle;

    private @Nullable Puzzle chosen;

    /** The bytes that a search may take, leaving some for the rest of the command. */
    static long freeMemory() {
        Runtime runtime = Runtime.getRuntime();
        return (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) / 10 * 9;
    }

    Puzzle chosen() {
        if (chosen == null) {
            Environment environment = Environment.of(command);
            chosen = subpuzzle.applyTo(PuzzleArgument.read(name, environment), environment);
        }
        return chosen;
    }

    Metric metric() {
        return metric == null ? (chosen().isFlat() ? Metric.QUARTER : Metric.HALF) : metric;
    }

    /** For the commands that need a flat puzzle small enough for a table of distances. */
    Puzzle puzzle() {
        if (!chosen().isFlat() || chosen().arrangements() > MAX_TABLE) {
            throw new Refusal("--puzzle: " + Unusable.quote(name) + " is not a flat puzzle of up to "
                    + Figures.whole(MAX_TABLE)
                    + " arrangements; choose one that is, or use 'twist census' or 'twist solve'");
        }
        for (Move move : chosen().moves()) {
            if (move.standsFor().isPresent()) {
                throw new Refusal("--only-moves: this command draws whole moves, and " + Unusable.quote(move.name())
                        + " is none; list the move itself, or use 'twist census' or 'twist solve'");
            }
        }
        return Puzzles.dressed(chosen());
    }

    Symmetries symmetries() {
        return new Symmetries(puzzle(), metric());
    }

    String title() {
        return chosen().name() + ", " + Text.keyword(metric()) + " turns";
    }

    Output.Fields fields() {
        return new Output.Fields().with("puzzle", chosen().name()).with("metric", Text.keyword(metric()));
    }
}
