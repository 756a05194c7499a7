package tsume.engine.shisen;

import java.util.Arrays;

/**
 * Which cells hold a tile, as one bit mask a row and one a column.
 *
 * <p>The bits past the border count as free. That changes no answer: whatever links through a wide border links through
 * its innermost ring.
 */
public final class Occupancy {
    private final int height;
    public final int[] rows;
    public final int[] columns = new int[Cell.STRIDE];

    public Occupancy(Size size) {
        height = size.height();
        rows = new int[height + 2];
    }

    public void load(int[] kinds) {
        Arrays.fill(rows, 0);
        Arrays.fill(columns, 0);
        for (int cell = 0; cell < kinds.length; cell++) {
            if (kinds[cell] != 0) {
                fill(cell);
            }
        }
    }

    public boolean has(int cell) {
        return tileCount(cell) != 0;
    }

    public void fill(int cell) {
        rows[cell >> 5] |= 1 << (cell & 31);
        columns[cell & 31] |= 1 << (cell >> 5);
    }

    public void clear(int cell) {
        rows[cell >> 5] &= ~(1 << (cell & 31));
        columns[cell & 31] &= ~(1 << (cell >> 5));
    }

    /** Whether a free path of at most two bends joins two different cells, whatever they hold. */
    public boolean links(int a, int b) {
        return linksAcross(rows, a >> 5, a & 31, b >> 5, b & 31)
                || linksAcross(columns, a & 31, a >> 5, b & 31, b >> 5);
    }

    /** 1 if the cell holds a tile and 0 if not. */
    public int tileCount(int cell) {
        return rows[cell >> 5] >>> (cell & 31) & 1;
    }

    /** Sets {@code partners}, one mask a row, to the tiles that link to {@code cell}, and returns their number. */
    int findPartners(int cell, int[] partners) {
        int column = cell & 31;
        int row = cell >> 5;
        int across = freeRun(rows[row], column);
        int upright = freeRun(columns[column], row);
        Arrays.fill(partners, 0);
        partners[row] = (across << 1 | across >>> 1) & rows[row];
        for (int step = -1; step <= 1; step += 2) {
            sweepFromRow(row, across, step, partners);
            sweepFromColumn(column, upright, step, partners);
        }
        partners[row] &= ~(1 << column);
        int count = 0;
        for (int y = 1; y <= height; y++) {
            count += Integer.bitCount(partners[y]);
        }
        return count;
    }

    /** Paths that go along the tile's row, then up or down, then sideways. */
    private void sweepFromRow(int row, int across, int step, int[] partners) {
        int open = across;
        for (int y = row + step; open != 0 && y >= 0 && y <= height + 1; y += step) {
            int tiles = rows[y];
            partners[y] |= open & tiles;
            open &= ~tiles;
            partners[y] |= firstTilesBeside(open, tiles);
        }
    }

    /** Paths that go along the tile's column, then sideways, then up or down. */
    private void sweepFromColumn(int column, int upright, int step, int[] partners) {
        int open = 0;
        for (int y = step > 0 ? 0 : height + 1; y >= 0 && y <= height + 1; y += step) {
            int tiles = rows[y];
            partners[y] |= open & tiles;
            open &= ~tiles;
            if ((upright >>> y & 1) != 0) {
                open |= freeRun(tiles, column);
            }
        }
    }

    /** Paths whose first and last segments lie in the two tiles' own lines, and whose middle one crosses between. */
    private static boolean linksAcross(int[] lines, int lineA, int a, int lineB, int b) {
        if (lineA == lineB) {
            int between = (1 << Math.max(a, b)) - (2 << Math.min(a, b));
            return (lines[lineA] & between) == 0;
        }
        int crossings = freeRun(lines[lineA], a) & freeRun(lines[lineB], b);
        int end = Math.max(lineA, lineB);
        for (int line = Math.min(lineA, lineB) + 1; line < end && crossings != 0; line++) {
            crossings &= ~lines[line];
        }
        return crossings != 0;
    }

    /** The bit {@code at} and the free bits that adjoin it on both sides. */
    public static int freeRun(int line, int at) {
        int higher = line & (-2 << at);
        int lower = line & ((1 << at) - 1);
        // With no tile higher up the subtraction wraps, which sets every high bit, as it should.
        return (higher & -higher) - Integer.highestOneBit(lower << 1 | 1);
    }

    /** The tiles that are met first when sliding either way from the free bits {@code starts}. */
    private static int firstTilesBeside(int starts, int tiles) {
        int free = ~tiles;
        int upward = free + starts; // The carry runs through free bits and stops on a tile.
        int downward = starts;
        for (int shift = 1; shift < Integer.SIZE; shift <<= 1) {
            downward |= downward >>> shift & free;
            free &= free >>> shift;
        }
        return (upward | downward >>> 1) & tiles;
    }
}
