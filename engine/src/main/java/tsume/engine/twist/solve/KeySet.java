package tsume.engine.twist.solve;

import java.util.Arrays;

/** A hash set of packed positions that numbers them as they arrive. It holds millions without an object for each. */
final class KeySet {
    /** Keeps both arrays within the length that Java allows. */
    private static final int MAX_WORDS = 1 << 29;

    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final int words;
    private long[] keys;
    /** A key's hash above its number plus one, so that probing and growing seldom touch the keys. */
    private long[] table;

    private int size;

    /** Never read: it keeps the compiler from dropping the loads of {@link #prefetch}. */
    @SuppressWarnings("UnusedVariable")
    private long prefetched;

    KeySet(int words) {
        this.words = words;
        keys = new long[16 * words];
        table = new long[32];
    }

    /** On average, with the room that the arrays need while they double. */
    static int peakBytesEach(int words) {
        return 2 * Long.BYTES * (words + 2);
    }

    int size() {
        return size;
    }

    /** Key {@code n} starts at {@code n * words}. */
    long[] keys() {
        return keys;
    }

    long bytes() {
        return (long) Long.BYTES * (keys.length + table.length);
    }

    /** Makes room for more keys, unless that would take more than the spare bytes. */
    boolean reserve(int more, long spare) {
        while ((long) (size + more) * words > keys.length) {
            if (2 * bytes() > spare || 2L * keys.length > MAX_WORDS) {
                return false;
            }
            keys = Arrays.copyOf(keys, 2 * keys.length);
            long[] old = table;
            table = new long[2 * old.length];
            for (long entry : old) {
                if (entry != 0) {
                    int place = home(entry);
                    while (table[place] != 0) {
                        place = (place + 1) & (table.length - 1);
                    }
                    table[place] = entry;
                }
            }
        }
        return true;
    }

    /** Loads the entries for a run of keys in one tight loop, where their cache misses overlap. */
    void prefetch(long[] run, int from, int to) {
        long sum = 0;
        for (int at = from; at < to; at += words) {
            sum += table[home(hash(run, at))];
        }
        prefetched += sum;
    }

    /** Needs reserved room. */
    void add(long[] key, int at) {
        long hash = hash(key, at);
        int place = find(hash, key, at);
        if (table[place] == 0) {
            for (int word = 0; word < words; word++) {
                keys[size * words + word] = key[at + word];
            }
            table[place] = hash | ++size;
        }
    }

    /** The key's number, or -1. */
    int numberOf(long[] key, int at) {
        return (int) table[find(hash(key, at), key, at)] - 1;
    }

    private int find(long hash, long[] key, int at) {
        int place = home(hash);
        for (long entry = table[place]; entry != 0; entry = table[place]) {
            if ((entry ^ hash) >>> Integer.SIZE == 0 && matches((int) entry - 1, key, at)) {
                break;
            }
            place = (place + 1) & (table.length - 1);
        }
        return place;
    }

    private boolean matches(int number, long[] key, int at) {
        for (int word = 0; word < words; word++) {
            if (keys[number * words + word] != key[at + word]) {
                return false;
            }
        }
        return true;
    }

    /** The top bits, so that growing walks both tables in order. */
    private int home(long hash) {
        return (int) (hash >>> (Long.SIZE - Integer.numberOfTrailingZeros(table.length)));
    }

    private long hash(long[] key, int at) {
        long hash = 0;
        for (int word = 0; word < words; word++) {
            hash = (hash ^ key[at + word]) * MIXER;
            hash = (hash ^ hash >>> Integer.SIZE) * MIXER;
        }
        return hash & -1L << Integer.SIZE;
    }
}
