package tsume.engine.twist.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import tsume.engine.twist.group.IllegalCodes;
import tsume.engine.twist.group.Slots;

/** Every legal position within some number of steps of a root, numbered nearest first. */
final class SearchTree {
    /** Keys are prefetched this many at a time. */
    private static final int BATCH = 256;

    private final KeyPacking packing;
    private final Slots.Transition[] steps;
    private final IllegalCodes illegal;
    private final int slots;
    private final KeySet set;
    /** For each depth, how many positions lie within it. Later ones belong to a level that is not finished. */
    private final List<Integer> ends = new ArrayList<>(List.of(1));

    private int expanded;

    SearchTree(KeyPacking packing, Slots.Transition[] steps, IllegalCodes illegal, int[] root) {
        this.packing = packing;
        this.steps = steps;
        this.illegal = illegal;
        slots = root.length;
        set = new KeySet(packing.words);
        set.add(key(root), 0);
    }

    int depth() {
        return ends.size() - 1;
    }

    int frontierSize() {
        return ends.get(depth()) - frontierStart();
    }

    /** How many times larger the frontier is than the level before. */
    double growth() {
        int former = depth() < 2 ? 1 : frontierStart() - ends.get(depth() - 2);
        return depth() == 0 ? steps.length : (double) frontierSize() / Math.max(1, former);
    }

    /** Without those that {@link #prepare} has found ahead of time. */
    int size() {
        return ends.get(depth());
    }

    long bytes() {
        return set.bytes();
    }

    /** Adds a level. If memory or time runs out first, it returns false, and a later call goes on from there. */
    boolean grow(long memory, BooleanSupplier inTime) {
        boolean finished = prepare(memory, inTime);
        if (finished) {
            ends.add(set.size());
        }
        return finished;
    }

    /** Does the work of {@link #grow} ahead of time. The tree stays as it was. */
    boolean prepare(long memory, BooleanSupplier inTime) {
        int end = ends.get(depth());
        int[] codes = new int[slots];

        long[] batch = new long[(BATCH + steps.length) * packing.words];
        while (expanded < end) {
            if (!inTime.getAsBoolean() || !set.reserve(BATCH + steps.length, memory - set.bytes())) {
                return false;
            }
            expandBatch(end, codes, batch);
        }
        return true;
    }

    /** The number of steps from the root, or -1 outside the tree. */
    int distance(int[] codes) {
        int number = set.numberOf(key(codes), 0);
        int found = Collections.binarySearch(ends, number + 1);
        int distance = found >= 0 ? found : -found - 1;
        return number < 0 || distance > depth() ? -1 : distance;
    }

    /** The positions of the frontier that also lie in another tree. */
    List<int[]> frontierWithin(SearchTree other) {
        List<int[]> shared = new ArrayList<>();
        int end = ends.get(depth());
        int otherEnd = other.ends.get(other.depth());
        int start = frontierStart();
        for (int number = start; number < end; number++) {
            if ((number - start) % BATCH == 0) {
                other.set.prefetch(set.keys(), number * packing.words, Math.min(end, number + BATCH) * packing.words);
            }
            int there = other.set.numberOf(set.keys(), number * packing.words);
            if (there >= 0 && there < otherEnd) {
                int[] codes = new int[slots];
                packing.unpack(set.keys(), number * packing.words, codes);
                shared.add(codes);
            }
        }
        return shared;
    }

    /** The first positions of the last level that has any. */
    List<int[]> farthest(int most) {
        int depth = ends.indexOf(size());
        List<int[]> farthest = new ArrayList<>();
        for (int number = depth == 0 ? 0 : ends.get(depth - 1); number < size() && farthest.size() < most; number++) {
            int[] codes = new int[slots];
            packing.unpack(set.keys(), number * packing.words, codes);
            farthest.add(codes);
        }
        return farthest;
    }

    /** A number of its own for each position of the tree, and -1 for most others. */
    int numberOf(int[] codes) {
        return set.numberOf(key(codes), 0);
    }

    private void expandBatch(int end, int[] codes, long[] batch) {
        int words = packing.words;
        int filled = 0;
        while (expanded < end && filled < BATCH * words) {
            int from = expanded++ * words;
            packing.unpack(set.keys(), from, codes);
            for (Slots.Transition step : steps) {
                if (illegal.allow(codes, step)) {
                    packing.packAfter(step, codes, set.keys(), from, batch, filled);
                    filled += words;
                }
            }
        }
        set.prefetch(batch, 0, filled);
        for (int at = 0; at < filled; at += words) {
            set.add(batch, at);
        }
    }

    private int frontierStart() {
        return depth() == 0 ? 0 : ends.get(depth() - 1);
    }

    private long[] key(int[] codes) {
        long[] key = new long[packing.words];
        packing.pack(codes, key, 0);
        return key;
    }
}
