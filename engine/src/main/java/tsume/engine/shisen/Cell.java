package tsume.engine.shisen;

import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;

/** A place on a board, counted from 1. Column 0 and row 0 belong to the free border, as do those past the last. */
public record Cell(int column, int row) {
    /** A cell's index is {@code STRIDE * row + column}, so indexes rise in reading order. */
    public static final int STRIDE = 32;

    private static final int LETTERS = 26;

    /** Reads a spreadsheet name such as {@code A1} or {@code ad16}. */
    public static Cell parse(String text) {
        String name = Text.plain(text).trim();
        int column = 0;
        int letters = 0;
        while (letters < Math.min(name.length(), 2)) {
            char letter = Character.toUpperCase(name.charAt(letters));
            if (letter < 'A' || letter > 'Z') {
                break;
            }
            column = column * LETTERS + letter - 'A' + 1;
            letters++;
        }
        int row = Text.digits(name.substring(letters));
        if (column == 0 || row < 1) {
            throw new BadInput(Problem.BAD_CELL, text);
        }
        return new Cell(column, row);
    }

    public static String columnName(int column) {
        return column <= 0 ? "" : columnName((column - 1) / LETTERS) + (char) ('A' + (column - 1) % LETTERS);
    }

    public static Cell at(int index) {
        return new Cell(index % STRIDE, index / STRIDE);
    }

    public int index() {
        return STRIDE * row + column;
    }

    /** The Manhattan distance between two indexes. */
    static int apart(int a, int b) {
        return Math.abs((a >> 5) - (b >> 5)) + Math.abs((a & 31) - (b & 31));
    }

    @Override
    public String toString() {
        return columnName(column) + row;
    }
}
