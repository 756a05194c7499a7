package tsume.engine.shisen;

import java.util.Arrays;

/**
 * Finds what is to blame when play is stuck. It allows the ruled-out pairs again, latest first, and clears generously:
 * a tile leaves once it links to the cell of any allowed partner, even one that has gone. A pair that would let the
 * whole board clear is to blame and stays ruled out. The tiles that are left at the end lock each other in, so every
 * solution uses one of the blamed pairs.
 */
final class DeadEnd {
    private final Candidates pairs;
    private final Occupancy occupancy;
    private final int[] taken;

    /** By cell: whether taking this tile is known to clear the board. Allowing more pairs cannot change that. */
    private final boolean[] isKeystone;

    private int[] allowed = new int[0];
    private int[] trial = allowed;
    private int allowedCount;
    private int takenCount;
    private int stuckTiles;

    DeadEnd(Size size, Candidates pairs, Occupancy occupancy) {
        this.pairs = pairs;
        this.occupancy = occupancy;
        taken = new int[size.cells()];
        isKeystone = new boolean[size.indexes()];
    }

    /**
     * Thins {@code ruledOut} to the choices that are to blame, and returns their number. The first {@code blockedCount}
     * of {@code blocked} are the pairs that are still allowed, none of which links.
     */
    int blame(int[] ruledOut, int count, int[] blocked, int blockedCount, int tiles) {
        if (allowed.length < pairs.count) {
            allowed = new int[pairs.count];
            trial = new int[pairs.count];
        }
        System.arraycopy(blocked, 0, allowed, 0, blockedCount);
        Arrays.fill(isKeystone, false);
        allowedCount = blockedCount;
        stuckTiles = tiles;
        takenCount = 0;
        int blamed = 0;
        for (int i = 0; i < count; i++) {
            int pair = pairs.pairOf[ruledOut[i]];
            if (!allow(pair) || (pairs.twin[pair] != Candidates.NONE && !allow(pairs.twin[pair]))) {
                ruledOut[blamed++] = ruledOut[i];
            }
        }
        putBack(0);
        return blamed;
    }

    /** Allows a pair, unless the board would then clear. */
    private boolean allow(int pair) {
        int a = pairs.first[pair];
        int b = pairs.second[pair];
        if (!occupancy.has(a) && !occupancy.has(b)) {
            return true;
        }
        if (!occupancy.links(a, b)) {
            allowed[allowedCount++] = pair;
            return true;
        }
        int before = takenCount;
        if (take(a) && take(b) && staysStuck()) {
            return true;
        }
        putBack(before);
        if (occupancy.has(a) != occupancy.has(b)) {
            isKeystone[occupancy.has(a) ? a : b] = true;
        }
        return false;
    }

    private boolean staysStuck() {
        int[] source = allowed;
        int count = allowedCount;
        for (int before = -1; before != takenCount; source = trial) {
            before = takenCount;
            int kept = 0;
            for (int i = 0; i < count; i++) {
                int pair = source[i];
                int a = pairs.first[pair];
                int b = pairs.second[pair];
                if (!occupancy.has(a) && !occupancy.has(b)) {
                    continue;
                }
                if (!occupancy.links(a, b)) {
                    trial[kept++] = pair;
                } else if (!take(a) || !take(b)) {
                    return false;
                }
            }
            count = kept;
        }
        trial = allowed;
        allowed = source;
        allowedCount = count;
        return true;
    }

    /** False if the board is now sure to clear. */
    private boolean take(int cell) {
        if (!occupancy.has(cell)) {
            return true;
        }
        occupancy.clear(cell);
        taken[takenCount++] = cell;
        return !isKeystone[cell] && takenCount < stuckTiles;
    }

    private void putBack(int keep) {
        while (takenCount > keep) {
            occupancy.fill(taken[--takenCount]);
        }
    }
}
