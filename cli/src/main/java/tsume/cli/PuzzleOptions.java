package tsume.cli;

import picocli.CommandLine.Option;
import tsume.engine.Text;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Puzzles;
import tsume.engine.twist.Symmetries;

/** The options that say which distances a twist command works with. */
final class PuzzleOptions {
    @Option(names = "--puzzle", paramLabel = "P", description = "A built-in puzzle: utsuro (default).")
    private Puzzle puzzle = Puzzles.UTSURO;

    @Option(
            names = "--metric",
            paramLabel = "M",
            description = "What counts as one move: quarter (default), half or clockwise.")
    private Metric metric = Metric.QUARTER;

    Puzzle puzzle() {
        return puzzle;
    }

    Distances distances() {
        return new Distances(puzzle, metric);
    }

    Symmetries symmetries() {
        return new Symmetries(puzzle, metric);
    }

    String title() {
        return puzzle.name() + ", " + Text.keyword(metric) + " turns";
    }

    Output.Fields fields() {
        return new Output.Fields().with("puzzle", puzzle.name()).with("metric", Text.keyword(metric));
    }
}
