package tsume.engine.shisen.solver;

/** Sets of numbered tiles, as one bit each in an array. */
final class TileSets {
    private TileSets() {}

    static int[] empty(int highestTile) {
        return new int[highestTile / Integer.SIZE + 1];
    }

    static boolean contains(int[] set, int tile) {
        return (set[tile >> 5] >>> (tile & 31) & 1) != 0;
    }

    static void add(int[] set, int tile) {
        set[tile >> 5] |= 1 << (tile & 31);
    }

    static void toggle(int[] set, int tile) {
        set[tile >> 5] ^= 1 << (tile & 31);
    }

    /** Adds those of {@code tiles} that are not in {@code except}. */
    static void addAll(int[] set, int[] tiles, int[] except) {
        for (int i = 0; i < set.length; i++) {
            set[i] |= tiles[i] & ~except[i];
        }
    }
}
