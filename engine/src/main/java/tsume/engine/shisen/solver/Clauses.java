package tsume.engine.shisen.solver;

import java.util.Arrays;

/**
 * Lists of literals of which at least one must hold, packed into one array. A clause is its offset there. Each is on
 * the watch lists of its first two literals, and needs a look only when one of those fails.
 */
final class Clauses {
    static final int END = 0;

    /** A clause is its size, the next clause on each of its two watch lists, then its literals. */
    static final int NEXT = 1;

    static final int LITERALS = 3;

    int[] words = new int[1024];

    /** By literal. */
    int[] firstWatcher = new int[0];

    private int used;

    void reset(int literals) {
        if (literals > firstWatcher.length) {
            firstWatcher = new int[literals];
        }
        Arrays.fill(firstWatcher, END);
        used = 1;
    }

    int used() {
        return used;
    }

    /** Adds a clause of at least two literals. */
    int add(int[] literals, int from, int size) {
        if (used + LITERALS + size > words.length) {
            words = Arrays.copyOf(words, 2 * (used + LITERALS + size));
        }
        int clause = used;
        used += LITERALS + size;
        System.arraycopy(literals, from, words, clause + LITERALS, size);
        words[clause] = size;
        watch(clause, 0);
        watch(clause, 1);
        return clause;
    }

    void watch(int clause, int slot) {
        int literal = words[clause + LITERALS + slot];
        words[clause + NEXT + slot] = firstWatcher[literal];
        firstWatcher[literal] = clause;
    }

    /** Drops the longer half of the clauses from offset {@code start} on. Those that stay move. */
    void forgetLong(int start) {
        int end = used;
        int count = 0;
        for (int clause = start; clause < end; clause += LITERALS + words[clause]) {
            count++;
        }
        int meanSize = (end - start) / count - LITERALS;
        reset(firstWatcher.length);
        for (int clause = 1; clause < end; ) {
            int size = words[clause];
            if (clause < start || size <= meanSize) {
                add(words, clause + LITERALS, size);
            }
            clause += LITERALS + size;
        }
    }
}
