package tsume.api;

import static tsume.api.BadInputException.checking;

/**
 * Two Shisen-Sho tiles that leave together. The cells are put in reading order, so {@code D1-A1} equals {@code A1-D1}.
 *
 * @param first the higher cell or, within a row, the one on the left
 * @param second the other cell
 */
public record Move(Cell first, Cell second) {
    /** Takes the cells in either order. */
    public Move {
        if (second.row() < first.row() || (second.row() == first.row() && second.column() < first.column())) {
            Cell earlier = second;
            second = first;
            first = earlier;
        }
    }

    /** Reads two cells with a hyphen between them, such as {@code A1-D1}. */
    public static Move parse(String text) {
        return of(checking(() -> tsume.engine.shisen.Move.parse(text)));
    }

    static Move of(tsume.engine.shisen.Move move) {
        return new Move(Cell.of(move.first()), Cell.of(move.second()));
    }

    tsume.engine.shisen.Move inEngine() {
        return new tsume.engine.shisen.Move(first.inEngine(), second.inEngine());
    }

    /** The notation that {@link #parse} reads. */
    @Override
    public String toString() {
        return inEngine().toString();
    }
}
