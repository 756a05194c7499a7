package tsume.engine.twist.model;

import java.util.List;
import tsume.engine.Text;

/** Where a flat puzzle's slots lie. Cells and slots both count from 0 in reading order; slots skip the unused cells. */
public record Grid(int width, int height, List<Integer> cellOfSlot) {
    public static final char UNUSED = 'x';

    /** Keeps the slots within the 255 of a {@code .tws} set. */
    public static final int MAX_SIDE = 15;

    public Grid {
        cellOfSlot = List.copyOf(cellOfSlot);
    }

    public int slots() {
        return cellOfSlot.size();
    }

    public int cells() {
        return width * height;
    }

    /** Whether a position may have this many cells: all of them, or only the slots. */
    public boolean isWhole(int count) {
        return count == cells() || count == slots();
    }

    /** The slot on a cell, or -1 if the cell is unused. */
    public int slotAt(int cell) {
        return cellOfSlot.indexOf(cell);
    }

    /** Column letter, then row number, as in a spreadsheet. */
    public String cellName(int cell) {
        return (char) ('A' + cell % width) + Integer.toString(cell / width + 1);
    }

    /** The column, from 0, of a cell's name such as {@code b3}, or -1 for any other word. */
    public static int columnOf(String word) {
        int x = Character.toLowerCase(word.charAt(0)) - 'a';
        return x >= 0 && x <= 'z' - 'a' && Text.digits(word.substring(1)) >= 0 ? x : -1;
    }

    /** The cell with a name, in either case, or -1 if the grid has none. */
    public int cellNamed(String name) {
        int x = columnOf(name);
        int y = Text.digits(name.substring(1)) - 1;
        return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
    }
}
