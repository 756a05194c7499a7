package tsume.engine.shisen;

/**
 * Which way tiles slide into gaps, before the first move and after each. Gravity is {@link #DOWN}. The last four cut
 * each row or column after its first half, rounded up, and no tile crosses the cut.
 */
public enum Slide {
    NONE(false, 0, 0),
    DOWN(false, 1, 1),
    UP(false, -1, -1),
    LEFT(true, -1, -1),
    RIGHT(true, 1, 1),
    ROWS_IN(true, 1, -1),
    ROWS_OUT(true, -1, 1),
    COLUMNS_IN(false, 1, -1),
    COLUMNS_OUT(false, -1, 1);

    /** The index of a corner of the border, where no tile ever is. */
    public static final int NOWHERE = 0;

    private final boolean alongRows;

    // 1 is rightward or downward, and -1 the other way.
    private final int beforeCut;
    private final int afterCut;

    Slide(boolean alongRows, int beforeCut, int afterCut) {
        this.alongRows = alongRows;
        this.beforeCut = beforeCut;
        this.afterCut = afterCut;
    }

    public boolean isAlongRows() {
        return alongRows;
    }

    /** Which way a tile slides from a place, counted from 1, of a row or column: 1 is right or down, and -1 back. */
    public int pull(int place, int length) {
        return place <= (length + 1) / 2 ? beforeCut : afterCut;
    }

    /** Slides the positive values of an array by cell index as far as they go. A {@link Board#WALL} stops them. */
    public void settle(Size size, int[] values) {
        if (this == NONE) {
            return;
        }
        int lines = alongRows ? size.height() : size.width();
        int length = alongRows ? size.width() : size.height();
        int step = alongRows ? 1 : Cell.STRIDE;
        int cut = cut(length);
        for (int line = 1; line <= lines; line++) {
            int first = (alongRows ? Cell.STRIDE * line : line) + step;
            pack(values, first, cut, step, beforeCut);
            pack(values, first + cut * step, length - cut, step, afterCut);
        }
    }

    /** The index that a tile on {@code cell} would slide to next, or {@link #NOWHERE} at an edge or the cut. */
    public int ahead(Size size, int cell) {
        return beside(size, cell, 1);
    }

    /** The index from which a tile would slide to {@code cell}, or {@link #NOWHERE}. */
    public int behind(Size size, int cell) {
        return beside(size, cell, -1);
    }

    private int beside(Size size, int cell, int sense) {
        int length = alongRows ? size.width() : size.height();
        int cut = cut(length);
        int place = alongRows ? cell % Cell.STRIDE : cell / Cell.STRIDE;
        int direction = sense * (place <= cut ? beforeCut : afterCut);
        int next = place + direction;
        boolean stops = this == NONE || next < 1 || next > length || (next <= cut) != (place <= cut);
        return stops ? NOWHERE : cell + direction * (alongRows ? 1 : Cell.STRIDE);
    }

    private int cut(int length) {
        return beforeCut == afterCut ? length : (length + 1) / 2;
    }

    private static void pack(int[] values, int first, int cells, int step, int direction) {
        int backward = -direction * step;
        int floor = direction < 0 ? first : first + (cells - 1) * step;
        for (int cell = floor, left = cells; left > 0; cell += backward, left--) {
            int value = values[cell];
            if (value == Board.WALL) {
                floor = cell + backward;
            } else if (value != 0) {
                values[cell] = 0;
                values[floor] = value;
                floor += backward;
            }
        }
    }
}
