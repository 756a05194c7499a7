package tsume.engine.twist.any;

import java.util.Arrays;

/** The steps with the lowest scores among those offered for a beam's next layer. Close scores count as equal. */
final class Shortlist {
    static final int BYTES_PER_PLACE = 36;

    private static final int FIELDS = 3;
    private static final int MAX_BUCKETS = 2048;

    private final int places;
    private final int[] offered;
    private final int[] ranked;
    private final int[] counts;
    private int size;
    private int cutoff = Integer.MAX_VALUE;

    Shortlist(int places) {
        this.places = places;
        offered = new int[2 * places * FIELDS];
        ranked = new int[places * FIELDS];
        counts = new int[Math.min(MAX_BUCKETS, 16 * places + 64) + 1];
    }

    /** A score must be less than this to have a chance. */
    int cutoff() {
        return cutoff;
    }

    void offer(int score, int parent, int choice) {
        if (score < cutoff) {
            offered[size * FIELDS] = score;
            offered[size * FIELDS + 1] = parent;
            offered[size * FIELDS + 2] = choice;
            if (++size == 2 * places) {
                size = rank();
                System.arraycopy(ranked, 0, offered, 0, size * FIELDS);
                cutoff = score(size - 1);
            }
        }
    }

    /** Ranks the best offers, returns their number, and makes ready for the next layer. */
    int close() {
        int count = rank();
        size = 0;
        cutoff = Integer.MAX_VALUE;
        return count;
    }

    int score(int rank) {
        return ranked[rank * FIELDS];
    }

    int parent(int rank) {
        return ranked[rank * FIELDS + 1];
    }

    int choice(int rank) {
        return ranked[rank * FIELDS + 2];
    }

    /** A counting sort. */
    private int rank() {
        int least = Integer.MAX_VALUE;
        int most = 0;
        for (int i = 0; i < size; i++) {
            least = Math.min(least, offered[i * FIELDS]);
            most = Math.max(most, offered[i * FIELDS]);
        }
        int shift = 0;
        while ((most - least) >> shift >= counts.length - 1) {
            shift++;
        }
        Arrays.fill(counts, 0);
        for (int i = 0; i < size; i++) {
            counts[((offered[i * FIELDS] - least) >> shift) + 1]++;
        }
        for (int bucket = 1; bucket < counts.length; bucket++) {
            counts[bucket] += counts[bucket - 1];
        }
        for (int from = 0; from < size * FIELDS; from += FIELDS) {
            int rank = counts[(offered[from] - least) >> shift]++;
            if (rank < places) {
                ranked[rank * FIELDS] = offered[from];
                ranked[rank * FIELDS + 1] = offered[from + 1];
                ranked[rank * FIELDS + 2] = offered[from + 2];
            }
        }
        return Math.min(size, places);
    }
}
