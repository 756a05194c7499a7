package tsume.engine.twist.any;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The states of a beam search's newest layer, and the choices that led to each. */
final class Beam {
    private final Pieces pieces;
    private final int count;
    private final Shortlist shortlist;
    private final SeenSet seen = new SeenSet();
    /** For each layer, each member's parent and choice. */
    private final List<int[]> history = new ArrayList<>();

    private char[] states;
    private char[] next;
    private int size;

    /** Makes the children that the shortlist chose. */
    interface Step {
        /** Writes the state that a choice makes of a parent, as the member with the number {@code child}. */
        void take(int parent, int choice, char[] children, int child);
    }

    Beam(Pieces pieces, int width, List<char[]> starts) {
        this.pieces = pieces;
        count = pieces.count();
        shortlist = new Shortlist(width);
        states = new char[Math.max(width, starts.size()) * count];
        next = new char[states.length];
        for (char[] start : starts) {
            System.arraycopy(start, 0, states, size++ * count, count);
            seen.add(pieces.hash(start, 0));
        }
    }

    /** The greatest width that fits. */
    static int widest(Pieces pieces, int layers, long memory) {
        int perMember = 4 * pieces.count() + Shortlist.BYTES_PER_PLACE + 32 + 24 * layers;
        return (int) Math.max(1, Math.min(memory, Integer.MAX_VALUE) / perMember);
    }

    int size() {
        return size;
    }

    /** Member after member, best first. */
    char[] states() {
        return states;
    }

    char[] state(int member) {
        return Arrays.copyOfRange(states, member * count, (member + 1) * count);
    }

    Shortlist shortlist() {
        return shortlist;
    }

    /** Lets the next layer repeat states of the earlier ones. */
    void forget() {
        seen.clear();
    }

    /** Replaces the members with the shortlist's, less repeats. Returns false if there are none, or time is up. */
    boolean advance(Step step, Effort effort) {
        int chosen = shortlist.close();
        int[] links = new int[2 * chosen];
        int kept = 0;
        for (int rank = 0; rank < chosen; rank++) {
            step.take(shortlist.parent(rank), shortlist.choice(rank), next, kept);
            if (seen.add(pieces.hash(next, kept * count))) {
                links[2 * kept] = shortlist.parent(rank);
                links[2 * kept++ + 1] = shortlist.choice(rank);
            }
            if (!effort.spend(2 * count + 100)) {
                return false;
            }
        }
        history.add(links);
        char[] old = states;
        states = next;
        next = old;
        size = kept;
        return size > 0;
    }

    /** The number of the start that a member comes from, and then its choice in each layer. */
    int[] path(int member) {
        int[] path = new int[history.size() + 1];
        int at = member;
        for (int layer = history.size(); layer > 0; layer--) {
            path[layer] = history.get(layer - 1)[2 * at + 1];
            at = history.get(layer - 1)[2 * at];
        }
        path[0] = at;
        return path;
    }
}
