package tsume.api;

import static tsume.api.BadInputException.checking;

/**
 * A place on a Shisen-Sho board.
 *
 * @param column from 1, at the left
 * @param row from 1, at the top
 */
public record Cell(int column, int row) {
    /** Throws {@link BadInputException} if either number is below 1. */
    public Cell {
        if (column < 1 || row < 1) {
            throw new BadInputException("column " + column + ", row " + row + " is not a cell; count both from 1");
        }
    }

    /** Reads a spreadsheet name, such as {@code A1} or {@code ad16}. */
    public static Cell parse(String name) {
        return of(checking(() -> tsume.engine.shisen.Cell.parse(name)));
    }

    static Cell of(tsume.engine.shisen.Cell cell) {
        return new Cell(cell.column(), cell.row());
    }

    tsume.engine.shisen.Cell inEngine() {
        return new tsume.engine.shisen.Cell(column, row);
    }

    /** The spreadsheet name, such as {@code B3}. */
    @Override
    public String toString() {
        return inEngine().toString();
    }
}
