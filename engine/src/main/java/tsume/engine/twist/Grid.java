package tsume.engine.twist;

import java.util.List;

/** Where a flat puzzle's slots lie. Cells and slots both count from 0 in reading order; slots skip the unused cells. */
public record Grid(int width, int height, List<Integer> cellOfSlot) {
    public static final char UNUSED = 'x';

    public Grid {
        cellOfSlot = List.copyOf(cellOfSlot);
    }

    public int slots() {
        return cellOfSlot.size();
    }

    public int cells() {
        return width * height;
    }

    /** The slot on a cell, or -1 if the cell is unused. */
    public int slotAt(int cell) {
        return cellOfSlot.indexOf(cell);
    }
}
