package tsume.lab.shisen.wide;

import java.util.Arrays;
import tsume.engine.Rng;
import tsume.engine.shisen.Policy;

/**
 * The legal pairs on a {@link WideBoard} with at most four tiles of a kind. Each kind has six bits, one a pair, in the
 * engine's order. After a removal it looks only at the paths through the two freed cells.
 */
final class WidePairs {
    private static final int KINDS_PER_WORD = 10;
    private static final int WORDS = 3;
    private static final int PAIRS_PER_KIND = 6;
    private static final long ALL_PAIRS = (1 << PAIRS_PER_KIND) - 1;

    /** By a tile's place within its kind: the pairs that it is in. */
    private static final long[] PAIRS_WITH = {0b000111, 0b011001, 0b101010, 0b110100};

    private static final int[] FIRST_PLACE = {0, 0, 0, 1, 1, 2};
    private static final int[] SECOND_PLACE = {1, 2, 3, 2, 3, 3};

    private final WideBoard board;
    private final int[] kinds;
    private final int[] tilesOfKind;

    /** At {@code 4 * kind + place}. */
    private final int[] cells;

    /** By cell: its pairs, in its kind's word. */
    private final long[] pairsOf = new long[WideBoard.CELLS];

    /** At {@code 2 * cell}, top then bottom: the tiles of its kind that it is not yet known to link to. */
    private final long[] unlinked = new long[2 * WideBoard.CELLS];

    private final long[] tilesByKind;
    private final long[] legal = new long[WORDS];
    private final long[] lastTwo = new long[WORDS];

    /** As {@link #unlinked}: the tiles that each cell of the full board links to. */
    private final long[] openingPartners = new long[2 * WideBoard.CELLS];

    private final int fullTiles;

    /** Works in place on all three. The board must be full. */
    WidePairs(WideBoard board, int[] kinds, int[] tilesOfKind) {
        this.board = board;
        this.kinds = kinds;
        this.tilesOfKind = tilesOfKind;
        cells = new int[4 * tilesOfKind.length];
        tilesByKind = new long[2 * tilesOfKind.length];
        fullTiles = tiles();
        for (int cell = 0; cell < WideBoard.CELLS; cell++) {
            board.lookFrom(cell);
            openingPartners[2 * cell] = board.sidewaysTop | board.uprightTop;
            openingPartners[2 * cell + 1] = board.sidewaysBottom | board.uprightBottom;
        }
    }

    int tiles() {
        return Long.bitCount(~board.freeTop) + Long.bitCount(~board.freeBottom);
    }

    int legalCount() {
        return Long.bitCount(legal[0]) + Long.bitCount(legal[1]) + Long.bitCount(legal[2]);
    }

    /** Starts afresh from the array of kinds. */
    void reload() {
        Arrays.fill(tilesByKind, 0);
        Arrays.fill(legal, 0);
        Arrays.fill(lastTwo, 0);
        enter(~board.freeTop, 0);
        enter(~board.freeBottom, 1);
        boolean full = tiles() == fullTiles;
        for (int kind = 0; kind < tilesOfKind.length; kind++) {
            for (int place = 0; place < tilesOfKind[kind]; place++) {
                int cell = cells[4 * kind + place];
                unlinked[2 * cell] = tilesByKind[2 * kind] ^ WideBoard.topBit(cell);
                unlinked[2 * cell + 1] = tilesByKind[2 * kind + 1] ^ WideBoard.bottomBit(cell);
            }
            for (int place = 0; place < tilesOfKind[kind] - 1; place++) {
                int cell = cells[4 * kind + place];
                if (full) {
                    link(cell, openingPartners[2 * cell], openingPartners[2 * cell + 1]);
                } else {
                    board.lookFrom(cell);
                    link(cell, board.sidewaysTop | board.uprightTop, board.sidewaysBottom | board.uprightBottom);
                }
            }
            lastTwo[kind / KINDS_PER_WORD] |= tilesOfKind[kind] == 2 ? ALL_PAIRS << shift(kind) : 0;
        }
    }

    /** A pair is the number of its bit. */
    int choose(Policy policy, Rng rng) {
        if (policy == Policy.HINT) {
            return hinted();
        }
        if (policy == Policy.LAST_TWO
                && ((legal[0] & lastTwo[0]) | (legal[1] & lastTwo[1]) | (legal[2] & lastTwo[2])) != 0) {
            return draw(legal[0] & lastTwo[0], legal[1] & lastTwo[1], legal[2] & lastTwo[2], rng);
        }
        return draw(legal[0], legal[1], legal[2], rng);
    }

    void remove(int pair) {
        int word = pair >> 6;
        int kind = word * KINDS_PER_WORD + (pair & 63) / PAIRS_PER_KIND;
        int which = (pair & 63) - shift(kind);
        int a = cells[4 * kind + FIRST_PLACE[which]];
        int b = cells[4 * kind + SECOND_PLACE[which]];
        tilesOfKind[kind] -= 2;
        legal[word] &= ~(pairsOf[a] | pairsOf[b]);
        lastTwo[word] |= ALL_PAIRS << shift(kind);
        board.clear(a);
        board.clear(b);
        linkThrough(a);
        linkThrough(b);
    }

    /**
     * A new path has a segment in the cell's free run along its row or its column. If that is the middle segment, both
     * tiles stand off the run. Otherwise one tile is at the run's end, and goes on as a path from the cell would.
     */
    private void linkThrough(int cell) {
        board.lookFrom(cell);
        linkEach(0, board.offRowTop, board.offColumnTop, board.rowEndsTop, board.columnEndsTop);
        linkEach(Long.SIZE, board.offRowBottom, board.offColumnBottom, board.rowEndsBottom, board.columnEndsBottom);
    }

    private void linkEach(int offset, long offRow, long offColumn, long rowEnds, long columnEnds) {
        long reachedTop = board.sidewaysTop | board.uprightTop;
        long reachedBottom = board.sidewaysBottom | board.uprightBottom;
        for (long rest = offRow | offColumn; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            int tile = offset + bit;
            if (((unlinked[2 * tile] & reachedTop) | (unlinked[2 * tile + 1] & reachedBottom)) != 0) {
                long viaRow = -((offRow | rowEnds) >>> bit & 1);
                long viaColumn = -((offColumn | columnEnds) >>> bit & 1);
                long endsRow = -(rowEnds >>> bit & 1);
                long endsColumn = -(columnEnds >>> bit & 1);
                link(
                        tile,
                        (viaRow & board.offRowTop)
                                | (viaColumn & board.offColumnTop)
                                | (endsRow & board.sidewaysTop)
                                | (endsColumn & board.uprightTop),
                        (viaRow & board.offRowBottom)
                                | (viaColumn & board.offColumnBottom)
                                | (endsRow & board.sidewaysBottom)
                                | (endsColumn & board.uprightBottom));
            }
        }
    }

    private void link(int tile, long top, long bottom) {
        for (long rest = unlinked[2 * tile] & top; rest != 0; rest &= rest - 1) {
            link(tile, Long.numberOfTrailingZeros(rest));
        }
        for (long rest = unlinked[2 * tile + 1] & bottom; rest != 0; rest &= rest - 1) {
            link(tile, Long.SIZE + Long.numberOfTrailingZeros(rest));
        }
    }

    private void link(int a, int b) {
        legal[kinds[a] / KINDS_PER_WORD] |= pairsOf[a] & pairsOf[b];
        unlinked[2 * a + (b >> 6)] &= ~(1L << b);
        unlinked[2 * b + (a >> 6)] &= ~(1L << a);
    }

    private void enter(long tiles, int half) {
        for (long rest = tiles; rest != 0; rest &= rest - 1) {
            int cell = Long.SIZE * half + Long.numberOfTrailingZeros(rest);
            int kind = kinds[cell];
            int place = Long.bitCount(tilesByKind[2 * kind]) + Long.bitCount(tilesByKind[2 * kind + 1]);
            tilesByKind[2 * kind + half] |= 1L << cell;
            cells[4 * kind + place] = cell;
            pairsOf[cell] = PAIRS_WITH[place] << shift(kind);
        }
    }

    private int hinted() {
        for (int offset = 0; ; offset += Long.SIZE) {
            for (long rest = offset == 0 ? ~board.freeTop : ~board.freeBottom; rest != 0; rest &= rest - 1) {
                int kind = kinds[offset + Long.numberOfTrailingZeros(rest)];
                long pairs = legal[kind / KINDS_PER_WORD] & ALL_PAIRS << shift(kind);
                if (pairs != 0) {
                    return kind / KINDS_PER_WORD * Long.SIZE + Long.numberOfTrailingZeros(pairs);
                }
            }
        }
    }

    private static int draw(long first, long second, long third, Rng rng) {
        int inFirst = Long.bitCount(first);
        int n = rng.below(inFirst + Long.bitCount(second) + Long.bitCount(third));
        int isLater = (inFirst - 1 - n) >> 31;
        long low = first ^ ((first ^ second) & isLater);
        return (Long.SIZE & isLater) + Bits.nth(low, third, n - (inFirst & isLater));
    }

    private static int shift(int kind) {
        return kind % KINDS_PER_WORD * PAIRS_PER_KIND;
    }
}
