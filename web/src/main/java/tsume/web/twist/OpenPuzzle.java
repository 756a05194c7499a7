package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.trainer.PuzzleTables;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.picture.Layout;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Symmetries;

/** The puzzle that the pages show, with its table. Each screen is made for one, and made anew when another opens. */
public record OpenPuzzle(PuzzleTables tables, Layout layout) {
    /** The puzzle of the addresses that name none. */
    static final String USUAL = "utsuro";

    OpenPuzzle(Distances table) {
        this(new PuzzleTables(table, new Symmetries(table.puzzle(), table.metric())), new Layout(table.puzzle()));
    }

    public static OpenPuzzle usual() {
        return new OpenPuzzle(new Distances(Puzzles.named(USUAL), Metric.QUARTER));
    }

    Puzzle puzzle() {
        return tables.puzzle();
    }

    Distances distances() {
        return tables.distances();
    }

    /** Starts the name of all that is stored about this puzzle. */
    String identity() {
        return Puzzles.storageName(puzzle(), distances().metric());
    }

    String format(Position position) {
        return puzzle().format(position);
    }

    List<String> labels(String pieces) {
        List<String> labels = new ArrayList<>();
        for (int i = 0; i < pieces.length(); i++) {
            labels.add(puzzle().label(pieces.charAt(i)));
        }
        return labels;
    }

    /** With a shortest solution. */
    Diagram diagram(Position position) {
        return diagram(position, distances().solve(position));
    }

    Diagram diagram(Position position, List<Turn> moves) {
        boolean onDiscs = puzzle().picture().geometry().discs();
        return new Diagram(format(position), moves, onDiscs ? layout.arrows(moves) : List.of());
    }
}
