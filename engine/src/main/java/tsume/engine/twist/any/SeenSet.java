package tsume.engine.twist.any;

import java.util.Arrays;

/** A set of hashes. Two things with one hash count as one, which costs a search a candidate and never its soundness. */
final class SeenSet {
    private static final int GOLDEN_RATIO = 0x9e3779b9;

    private int[] table = new int[64];
    private int size;

    /** Returns whether it is new. */
    boolean add(int hash) {
        if (2 * size > table.length) {
            int[] old = table;
            table = new int[2 * old.length];
            size = 0;
            for (int kept : old) {
                if (kept != 0) {
                    insert(kept);
                }
            }
        }
        return insert(hash == 0 ? GOLDEN_RATIO : hash);
    }

    void clear() {
        Arrays.fill(table, 0);
        size = 0;
    }

    private boolean insert(int hash) {
        int mask = table.length - 1;
        int at = (hash * GOLDEN_RATIO) >>> Integer.numberOfLeadingZeros(mask);
        for (; table[at] != 0; at = (at + 1) & mask) {
            if (table[at] == hash) {
                return false;
            }
        }
        table[at] = hash;
        size++;
        return true;
    }
}
