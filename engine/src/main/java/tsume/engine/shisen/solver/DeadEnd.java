package tsume.engine.shisen.solver;

import java.util.Arrays;
import tsume.engine.shisen.Occupancy;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Size;

/**
 * Finds what is to blame when play is stuck. It allows the ruled-out pairs again, latest first, and clears generously:
 * a tile leaves once it links to the cell of any allowed partner, even one that has gone. A pair that would let the
 * whole board clear is to blame and stays ruled out. The tiles that are left at the end lock each other in, so every
 * solution uses one of the blamed pairs.
 */
final class DeadEnd {
    private final Candidates pairs;
    private final Occupancy occupancy;
    private final LinkTable table;
    private final int[] taken;

    /** By cell: whether taking this tile has already failed a trial. */
    private final boolean[] isKeystone;

    /** The ends of the allowed pairs that do not link yet. */
    private int[] allowed = new int[0];

    private int[] trial = allowed;
    private int[] opened = allowed;
    private int allowedCount;
    private int takenCount;
    private int stuckTiles;
    private int mostTaken;

    DeadEnd(Size size, Candidates pairs, Occupancy occupancy, LinkTable table) {
        this.table = table;
        this.pairs = pairs;
        this.occupancy = occupancy;
        taken = new int[size.cells()];
        isKeystone = new boolean[size.indexes()];
    }

    /**
     * Thins {@code ruledOut} to the choices that are to blame, and returns their number. The first {@code blockedCount}
     * of {@code blocked} are the pairs that are still allowed, none of which links.
     *
     * @param effort how many choices get a trial before the rest are blamed on suspicion, and how many tiles a trial
     *     may free before it counts as clearing the board. Blaming too many weakens the lesson but keeps it true.
     */
    int blame(int[] ruledOut, int count, int[] blocked, int blockedCount, int tiles, int effort) {
        if (allowed.length < pairs.count) {
            allowed = new int[pairs.count];
            trial = new int[pairs.count];
            opened = new int[pairs.count];
        }
        for (int i = 0; i < blockedCount; i++) {
            allowed[i] = pairs.ends[blocked[i]];
        }
        Arrays.fill(isKeystone, false);
        allowedCount = blockedCount;
        stuckTiles = tiles;
        takenCount = 0;
        int blamed = 0;
        for (int i = 0; i < count; i++) {
            int pair = pairs.pairOf[ruledOut[i]];
            int twin = pairs.twin[pair];
            int patience = blamed == 0 ? tiles : blamed < effort ? effort : 0;
            if (!allow(pair, patience) || (twin != Candidates.NONE && !allow(twin, patience))) {
                ruledOut[blamed++] = ruledOut[i];
            }
        }
        putBack(0);
        return blamed;
    }

    /** Allows a pair, unless the board would then clear or lose {@code patience} tiles. */
    private boolean allow(int pair, int patience) {
        int a = pairs.first(pair);
        int b = pairs.second(pair);
        if (!occupancy.has(a) && !occupancy.has(b)) {
            return true;
        }
        if (!occupancy.links(a, b)) {
            allowed[allowedCount++] = pairs.ends[pair];
            return true;
        }
        int before = takenCount;
        mostTaken = Math.min(stuckTiles, takenCount + patience);
        if (patience > 0 && take(a) && take(b) && staysStuck()) {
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
            table.catchUp();
            int kept = 0;
            int openedCount = 0;
            for (int i = 0; i < count; i++) {
                int ends = source[i];
                int present = occupancy.tileCount(Pairs.first(ends)) | occupancy.tileCount(Pairs.second(ends));
                int links = table.linkCount(ends);
                trial[kept] = ends;
                opened[openedCount] = ends;
                kept += present & ~links;
                openedCount += present & links;
            }
            for (int i = 0; i < openedCount; i++) {
                if (!take(Pairs.first(opened[i])) || !take(Pairs.second(opened[i]))) {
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

    /** False if the trial has failed. */
    private boolean take(int cell) {
        if (!occupancy.has(cell)) {
            return true;
        }
        occupancy.clear(cell);
        taken[takenCount++] = cell;
        return !isKeystone[cell] && takenCount < mostTaken;
    }

    private void putBack(int keep) {
        while (takenCount > keep) {
            occupancy.fill(taken[--takenCount]);
        }
    }
}
