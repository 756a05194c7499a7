package tsume.lab.shisen.wide;

import tsume.engine.shisen.Size;

/**
 * The free cells of a board of up to 14x8, in two words: the top four rows and the bottom four, sixteen bits to a row
 * with the side borders. A cell is {@code 16 * (row - 1) + column}. It slides along all rows or all columns at once,
 * which is too slow in a browser, so the engine cannot do the same.
 */
final class WideBoard {
    static final int CELLS = 128;

    private static final long FIRST_ROW = 0xffffL;
    private static final long LAST_ROW = FIRST_ROW << 48;
    private static final long LEFT_BORDER = 0x0001000100010001L;
    private static final long RIGHT_BORDER = LEFT_BORDER << 15;

    long freeTop;
    long freeBottom;

    /** After {@link #lookFrom}: the tiles met by going along the cell's row, then up or down. */
    long offRowTop;

    long offRowBottom;

    /** The tiles met by going along its column, then sideways. */
    long offColumnTop;

    long offColumnBottom;

    /** The tiles met on a last sideways segment. With the next two, these are all that the cell links to. */
    long sidewaysTop;

    long sidewaysBottom;
    long uprightTop;
    long uprightBottom;

    /** The tiles at the ends of the cell's free run in its row, and in its column. */
    long rowEndsTop;

    long rowEndsBottom;
    long columnEndsTop;
    long columnEndsBottom;

    static boolean holds(Size size) {
        return size.width() <= 14 && size.height() <= 8 && size.cells() % 2 == 0;
    }

    static long topBit(int cell) {
        return (long) (~cell >> 6 & 1) << cell;
    }

    static long bottomBit(int cell) {
        return (long) (cell >> 6) << cell;
    }

    void clear(int cell) {
        freeTop |= topBit(cell);
        freeBottom |= bottomBit(cell);
    }

    /** Follows every path of up to two bends from a cell, as if it were free. */
    void lookFrom(int cell) {
        long inBottom = -(cell >> 6);
        long top = freeTop | topBit(cell);
        long bottom = freeBottom | bottomBit(cell);
        long run = slideSideways(1L << cell, top ^ ((top ^ bottom) & inBottom));
        long runTop = run & ~inBottom;
        long runBottom = run & inBottom;
        rowEndsTop = beside(runTop) & ~top;
        rowEndsBottom = beside(runBottom) & ~bottom;

        long downTop = slideDown(runTop, top);
        long upBottom = slideUp(runBottom, bottom);
        long turnedTop = downTop | slideUp(runTop | (upBottom << 48 & top), top);
        long turnedBottom = upBottom | slideDown(runBottom | (downTop >>> 48 & bottom), bottom);
        offRowTop = (turnedTop << 16 | turnedTop >>> 16 | turnedBottom << 48) & ~top;
        offRowBottom = (turnedBottom << 16 | turnedBottom >>> 16 | turnedTop >>> 48) & ~bottom;
        sidewaysTop = beside(slideSideways(turnedTop, top)) & ~top;
        sidewaysBottom = beside(slideSideways(turnedBottom, bottom)) & ~bottom;

        long column = LEFT_BORDER << (cell & 15);
        columnEndsTop = offRowTop & column;
        columnEndsBottom = offRowBottom & column;
        lookFromColumn(turnedTop & column, turnedBottom & column, top, bottom);
    }

    private void lookFromColumn(long runTop, long runBottom, long top, long bottom) {
        long turnedTop = slideSideways(runTop, top);
        long turnedBottom = slideSideways(runBottom, bottom);
        offColumnTop = beside(turnedTop) & ~top;
        offColumnBottom = beside(turnedBottom) & ~bottom;

        // The borders above and below have no bits. A run that reaches one comes back in along the whole row.
        long fromAbove = -(runTop & FIRST_ROW) >>> 48;
        long fromBelow = -(runBottom >>> 48) & LAST_ROW;
        long downTop = slideDown(turnedTop | (fromAbove & top), top);
        long upBottom = slideUp(turnedBottom | (fromBelow & bottom), bottom);
        long upTop = slideUp(turnedTop | (upBottom << 48 & top), top);
        long downBottom = slideDown(turnedBottom | (downTop >>> 48 & bottom), bottom);
        uprightTop = (fromAbove | downTop << 16 | upTop >>> 16 | upBottom << 48) & ~top;
        uprightBottom = (fromBelow | downBottom << 16 | upBottom >>> 16 | downTop >>> 48) & ~bottom;
    }

    private static long beside(long cells) {
        return cells << 1 | cells >>> 1;
    }

    private static long slideSideways(long starts, long free) {
        // Without the right border, nothing runs on into the next row.
        long open = free & ~RIGHT_BORDER;
        long rightward = ((open + (starts & open)) ^ open) & free;
        long leftward = starts | (starts >>> 1 & open);
        open &= open >>> 1;
        leftward |= leftward >>> 2 & open;
        open &= open >>> 2;
        leftward |= leftward >>> 4 & open;
        open &= open >>> 4;
        return rightward | leftward | (leftward >>> 8 & open);
    }

    private static long slideDown(long starts, long free) {
        long reached = starts | (starts << 16 & free);
        return reached | (reached << 32 & free & free << 16);
    }

    private static long slideUp(long starts, long free) {
        long reached = starts | (starts >>> 16 & free);
        return reached | (reached >>> 32 & free & free >>> 16);
    }
}
