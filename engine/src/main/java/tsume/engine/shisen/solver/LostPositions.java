package tsume.engine.shisen.solver;

/**
 * Positions that are known to be lost, each with the tiles to blame. It compares whole positions, so it is never wrong.
 * It forgets one when another takes its slot, which only costs time and keeps the memory bounded.
 */
final class LostPositions {
    private static final int FIRST_SLOTS = 1 << 6;
    private static final int MOST_WORDS = 1 << 22;

    private final int setLength;
    private int[] entries;
    private int slots = FIRST_SLOTS;
    private int added;

    /** Takes the length of a set of tiles. */
    LostPositions(int setLength) {
        this.setLength = setLength;
        entries = new int[slots * 2 * setLength];
    }

    /** Sets {@code blamed} if the position is known. It must have a tile left, since all zeros mark a free slot. */
    boolean find(int[] left, int[] blamed) {
        int start = placeOf(left, 0);
        for (int i = 0; i < setLength; i++) {
            if (entries[start + i] != left[i]) {
                return false;
            }
        }
        System.arraycopy(entries, start + setLength, blamed, 0, setLength);
        return true;
    }

    void add(int[] left, int[] blamed) {
        if (2 * entries.length <= MOST_WORDS && ++added > slots / 4) {
            int[] old = entries;
            slots *= 2;
            entries = new int[2 * old.length];
            for (int start = 0; start < old.length; start += 2 * setLength) {
                System.arraycopy(old, start, entries, placeOf(old, start), 2 * setLength);
            }
        }
        int start = placeOf(left, 0);
        System.arraycopy(left, 0, entries, start, setLength);
        System.arraycopy(blamed, 0, entries, start + setLength, setLength);
    }

    private int placeOf(int[] words, int start) {
        int hash = 0;
        for (int i = 0; i < setLength; i++) {
            hash = (hash ^ words[start + i]) * 0x9e3779b1;
            hash ^= hash >>> 15;
        }
        return (hash & (slots - 1)) * 2 * setLength;
    }
}
