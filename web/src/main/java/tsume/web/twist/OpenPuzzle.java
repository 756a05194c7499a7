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

/** The puzzle that the pages show, with its table. Each screen is made for one, and made anew when another opens. */
public final class OpenPuzzle {
    /** The puzzle of the addresses that name none. */
    static final String USUAL = "utsuro";

    private final PuzzleTables tables;
    private final Layout layout;

    OpenPuzzle(PuzzleTables tables) {
        this.tables = tables;
        layout = new Layout(tables.puzzle());
    }

    public static OpenPuzzle usual() {
        return new OpenPuzzle(PuzzleTables.of(Puzzles.named(USUAL), Metric.QUARTER));
    }

    PuzzleTables tables() {
        return tables;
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

    /** With a shortest solution. */
    Diagram diagram(Position position) {
        return diagram(position, distances().solve(position));
    }

    Diagram diagram(Position position, List<Turn> moves) {
        List<Diagram.NumberedArrow> arrows = new ArrayList<>();
        boolean onDiscs = puzzle().picture().geometry().discs();
        for (Layout.Arrow arrow : onDiscs ? layout.arrows(moves) : List.<Layout.Arrow>of()) {
            arrows.add(
                    new Diagram.NumberedArrow(Circle.at(arrow.centre(), arrow.radius()), arrow.turn(), arrow.number()));
        }
        return new Diagram(format(position), moves, arrows);
    }
}
