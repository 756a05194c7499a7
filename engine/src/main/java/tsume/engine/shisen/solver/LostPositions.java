package tsume.engine.shisen.solver;

/**
 * Positions that are known to be lost. It compares whole keys, so it is never wrong. It forgets a position when another
 * takes its slot, which only costs time and keeps the memory bounded.
 */
final class LostPositions {
    private static final int FIRST_SLOTS = 1 << 8;
    private static final int MOST_WORDS = 1 << 23;

    private final int keyLength;
    private int[] keys;
    private int slots = FIRST_SLOTS;
    private int added;

    /** No key may be all zeros, which marks a free slot. */
    LostPositions(int keyLength) {
        this.keyLength = keyLength;
        keys = new int[slots * keyLength];
    }

    boolean contains(int[] key) {
        int start = placeOf(key, 0);
        for (int i = 0; i < keyLength; i++) {
            if (keys[start + i] != key[i]) {
                return false;
            }
        }
        return true;
    }

    void add(int[] key) {
        if (2 * keys.length <= MOST_WORDS && ++added > slots / 4) {
            int[] old = keys;
            slots *= 2;
            keys = new int[slots * keyLength];
            for (int start = 0; start < old.length; start += keyLength) {
                System.arraycopy(old, start, keys, placeOf(old, start), keyLength);
            }
        }
        System.arraycopy(key, 0, keys, placeOf(key, 0), keyLength);
    }

    private int placeOf(int[] words, int start) {
        int hash = 0;
        for (int i = 0; i < keyLength; i++) {
            hash = (hash ^ words[start + i]) * 0x9e3779b1;
            hash ^= hash >>> 15;
        }
        return (hash & (slots - 1)) * keyLength;
    }
}
