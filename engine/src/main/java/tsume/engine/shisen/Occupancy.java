package tsume.engine.shisen;

import java.util.Arrays;

/**
 * Which cells block paths, as one bit mask a row and one a column.
 *
 * <p>The bits past an open border count as free. That changes no answer: whatever links through a wide border links through
 * its innermost ring.
 */
public final class Occupancy {
    private final int width;
    private final int height;
    private final int bends;
    private final boolean closed;
    public final int[] rows;
    public final int[] columns = new int[Cell.STRIDE];

    /** By row: the bits of the board that are not walls. */
    private final int[] places;

    private final int[] reached;

    public Occupancy(Size size, Rules rules) {
        bends = rules.bends();
        closed = rules.border() == Border.CLOSED;
        width = size.width();
        height = size.height();
        rows = new int[height + 2];
        places = new int[height + 2];
        reached = new int[height + 2];
    }

    public void load(int[] kinds) {
        Arrays.fill(rows, closed ? -1 : 0);
        Arrays.fill(columns, closed ? -1 : 0);
        if (closed) {
            Arrays.fill(rows, 1, height + 1, 1 | -2 << width);
            Arrays.fill(columns, 1, width + 1, 1 | -2 << height);
        }
        Arrays.fill(places, 1, height + 1, (2 << width) - 2);
        for (int cell = 0; cell < kinds.length; cell++) {
            if (kinds[cell] != 0) {
                fill(cell);
                places[cell >> 5] &= ~(kinds[cell] >>> 31 << (cell & 31));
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

    public static boolean adjoin(int a, int b) {
        return Math.abs(a - b) == 1 || Math.abs(a - b) == Cell.STRIDE;
    }

    /** False if a cell and its four neighbours are all taken, so that it links only to those. */
    public boolean isExposed(int cell) {
        return (rows[cell >> 5] >>> ((cell & 31) - 1) & columns[cell & 31] >>> ((cell >> 5) - 1) & 7) != 7;
    }

    /** Whether a free path that the rules allow joins two different cells, whatever they hold. */
    public boolean links(int a, int b) {
        if (bends == 1) {
            return reachesCorner(a, b) || reachesCorner(b, a);
        }
        return linksInTwoBends(a, b) || (bends == 3 && (linksInThreeBends(a, b) || linksInThreeBends(b, a)));
    }

    /** Along the row of {@code a} and then the column of {@code b}. Either leg may have no length. */
    private boolean reachesCorner(int a, int b) {
        int corner = (a & ~31) | (b & 31);
        return (corner == a || corner == b || !has(corner))
                && (rows[a >> 5] & between(a & 31, b & 31)) == 0
                && (columns[b & 31] & between(a >> 5, b >> 5)) == 0;
    }

    /** Paths that start along the row of {@code a} and end along the column of {@code b}. */
    private boolean linksInThreeBends(int a, int b) {
        int across = freeRun(rows[a >> 5], a & 31);
        int upright = freeRun(columns[b & 31], b >> 5);
        for (int step = -1; step <= 1; step += 2) {
            int open = across;
            for (int y = (a >> 5) + step; open != 0 && y >= 0 && y <= height + 1; y += step) {
                open &= ~rows[y];
                if ((upright >>> y & 1) != 0 && (open & freeRun(rows[y], b & 31)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int between(int a, int b) {
        return a == b ? 0 : (1 << Math.max(a, b)) - (2 << Math.min(a, b));
    }

    private boolean linksInTwoBends(int a, int b) {
        return linksAcross(rows, a >> 5, a & 31, b >> 5, b & 31)
                || linksAcross(columns, a & 31, a >> 5, b & 31, b >> 5);
    }

    /** 1 if the cell holds a tile and 0 if not. */
    public int tileCount(int cell) {
        return rows[cell >> 5] >>> (cell & 31) & 1;
    }

    /** Sets {@code partners}, one mask a row, to the tiles that link to {@code cell}, and returns their number. */
    int findPartners(int cell, int[] partners) {
        if (bends == 2) {
            findBlockersInTwoBends(cell, partners);
        } else {
            findReach(cell, partners);
        }
        partners[cell >> 5] &= ~(1 << (cell & 31));
        int count = 0;
        for (int y = 0; y < partners.length; y++) {
            partners[y] &= rows[y] & places[y];
            count += Integer.bitCount(partners[y]);
        }
        return count;
    }

    /** Sets {@code found}, one mask a row, to every cell, free or not, at which a path from {@code cell} can end. */
    void findReach(int cell, int[] found) {
        Arrays.fill(found, 0);
        found[cell >> 5] = 1 << (cell & 31);
        for (int segment = 0; segment <= bends; segment++) {
            for (int y = 0; y < found.length; y++) {
                reached[y] = found[y] & ~rows[y];
            }
            reached[cell >> 5] |= 1 << (cell & 31);
            int down = 0;
            int up = 0;
            for (int y = 0, mirrored = height + 1; mirrored >= 0; y++, mirrored--) {
                found[y] |= down | sweepSideways(reached[y], rows[y] & ~reached[y]);
                down = (down & ~rows[y]) | reached[y];
                found[mirrored] |= up;
                up = (up & ~rows[mirrored]) | reached[mirrored];
            }
        }
    }

    private void findBlockersInTwoBends(int cell, int[] partners) {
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
    }

    /** Paths that go along the tile's row, then up or down, then sideways. */
    private void sweepFromRow(int row, int across, int step, int[] partners) {
        int open = across;
        for (int y = row + step; open != 0 && y >= 0 && y <= height + 1; y += step) {
            int tiles = rows[y];
            partners[y] |= open & tiles;
            open &= ~tiles;
            partners[y] |= sweepSideways(open, tiles) & tiles;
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
            return (lines[lineA] & between(a, b)) == 0;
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

    /** The bits that are met when going either way from the free bits {@code starts}, up to and with the first tile. */
    private static int sweepSideways(int starts, int tiles) {
        int free = ~tiles;
        int upward = (free + starts) ^ free; // The carry runs through free bits and stops on a tile.
        int downward = starts;
        for (int shift = 1; shift < Integer.SIZE; shift <<= 1) {
            downward |= downward >>> shift & free;
            free &= free >>> shift;
        }
        return starts | upward | downward >>> 1;
    }
}
