package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.trainer.PuzzleTables;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.picture.Layout;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Symmetries;

/**
 * The puzzle that the pages show. Each screen is made for one, and made anew when another opens.
 *
 * @param built empty if the puzzle is too large for a table
 */
public record OpenPuzzle(Puzzle puzzle, Metric metric, Layout layout, Optional<PuzzleTables> built) {
    /** The puzzle of the addresses that name none. */
    static final String USUAL = "utsuro";

    static OpenPuzzle of(Puzzle puzzle, Metric metric, Optional<Distances> table) {
        return new OpenPuzzle(
                puzzle,
                metric,
                new Layout(puzzle),
                table.map(distances -> new PuzzleTables(distances, new Symmetries(puzzle, metric))));
    }

    public static OpenPuzzle usual() {
        Puzzle puzzle = Puzzles.named(USUAL);
        return of(puzzle, Metric.QUARTER, Optional.of(new Distances(puzzle, Metric.QUARTER)));
    }

    PuzzleTables tables() {
        return built.orElseThrow(() -> new BadInput(Problem.NEEDS_TABLE));
    }

    Distances distances() {
        return tables().distances();
    }

    /** Starts the name of all that is stored about this puzzle. */
    String identity() {
        return Puzzles.storageName(puzzle, metric);
    }

    String format(Position position) {
        return puzzle.format(position);
    }

    List<String> labels(String pieces) {
        List<String> labels = new ArrayList<>();
        for (int i = 0; i < pieces.length(); i++) {
            labels.add(puzzle.label(pieces.charAt(i)));
        }
        return labels;
    }

    /** With a shortest solution. */
    Diagram diagram(Position position) {
        return diagram(position, distances().solve(position));
    }

    Diagram diagram(Position position, List<Turn> moves) {
        boolean onDiscs = puzzle.picture().geometry().discs();
        return new Diagram(format(position), moves, onDiscs ? layout.arrows(moves) : List.of());
    }
}
