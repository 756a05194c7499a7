package tsume.engine.twist.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tsume.engine.twist.pattern.Lookup;
import tsume.engine.twist.solve.TurnOrder.Followers;

/**
 * One thread's depth-first walk of the canonical sequences of one length, in order, which leaves a sequence as soon as
 * a pattern table shows that it cannot end in time. It steps a batch of positions at a time.
 */
final class Descent {
    private static final int BATCH = 256;

    private final List<Lookup> lookups;
    private final int turns;
    private final int length;
    private final List<Batch> batches = new ArrayList<>();
    private final int[] scratch;
    private long visited;
    /** How often a position has been stepped or looked up in one table, which is what takes the time. */
    private long steps;

    /** Positions at one depth. */
    private final class Batch {
        /** For each lookup, each position's pattern. */
        final int[][] patterns = new int[lookups.size()][BATCH];
        /** Each position as a candidate of the batch before. */
        final int[] origins = new int[BATCH];

        final Followers[] followers = new Followers[BATCH];
        final int[] candidates = new int[BATCH * turns];
        int size;
    }

    Descent(List<Lookup> lookups, int[] patterns, TurnOrder order, int length) {
        this.lookups = lookups;
        turns = order.turns().size();
        this.length = length;
        scratch = new int[BATCH * turns];
        Batch root = batch(0);
        root.size = 1;
        root.followers[0] = order.start();
        for (int i = 0; i < patterns.length; i++) {
            root.patterns[i][0] = patterns[i];
        }
    }

    long visited() {
        return visited;
    }

    /** About how many steps the whole walk takes, from one evenly spread batch at each depth. */
    double estimate() {
        double total = 0;
        double weight = 1;
        for (int depth = 0; depth < length && weight > 0; depth++) {
            long before = steps;
            int survivors = survivors(depth);
            total += weight * (steps - before + (long) survivors * (lookups.size() + 1));
            int sample = Math.min(survivors, BATCH);
            int[] candidates = batch(depth).candidates;
            for (int i = 0; i < sample; i++) {
                batch(depth + 1).origins[i] = candidates[(int) ((long) i * survivors / sample)];
            }
            advance(depth, sample);
            weight = weight * survivors / Math.max(1, sample);
        }
        // A sequence that passes every table is replayed, which takes about as long as stepping a batch.
        return total + weight * batch(length).size * BATCH;
    }

    /** Walks one of some equal parts, and reports each sequence that the tables allow. False if time ran out. */
    boolean walk(int part, int parts, BooleanSupplier inTime, Consumer<int[]> ends) {
        int depth = 0;
        int survivors = survivors(depth);
        while (survivors <= BATCH && depth + 1 < length) {
            take(depth, 0, survivors);
            survivors = survivors(++depth);
        }
        // Every part comes this far, and the count must not depend on how many there are.
        visited = part == 0 ? visited : 0;
        return walk(
                depth, (int) ((long) survivors * part / parts), (int) (survivors * (part + 1L) / parts), inTime, ends);
    }

    private boolean walk(int depth, int from, int to, BooleanSupplier inTime, Consumer<int[]> ends) {
        for (int first = from; first < to; first += BATCH) {
            if (!inTime.getAsBoolean()) {
                return false;
            }
            int count = Math.min(BATCH, to - first);
            if (depth + 1 == length) {
                report(first, count, ends);
            } else {
                take(depth, first, count);
                if (!walk(depth + 1, 0, survivors(depth + 1), inTime, ends)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Leaves at the head of the batch's candidates those that every table allows. */
    private int survivors(int depth) {
        Batch batch = batch(depth);
        int count = listCandidates(batch);
        visited += count;
        int left = length - depth - 1;
        for (int i = 0; i < lookups.size() && count > 0; i++) {
            if (lookups.get(i).canRuleOut(left)) {
                steps += count;
                count = lookups.get(i).filter(batch.patterns[i], batch.candidates, count, left, scratch);
            }
        }
        return count;
    }

    private static int listCandidates(Batch batch) {
        int[] candidates = batch.candidates;
        int count = 0;
        for (int position = 0; position < batch.size; position++) {
            for (int turn : batch.followers[position].allowed) {
                candidates[count++] = position << Lookup.TURN_BITS | turn;
            }
        }
        return count;
    }

    private void take(int depth, int first, int count) {
        System.arraycopy(batch(depth).candidates, first, batch(depth + 1).origins, 0, count);
        advance(depth, count);
    }

    /** Works out the next batch from its origins. */
    private void advance(int depth, int count) {
        Batch before = batch(depth);
        Batch after = batch(depth + 1);
        after.size = count;
        for (int i = 0; i < count; i++) {
            int origin = after.origins[i];
            after.followers[i] = before.followers[origin >>> Lookup.TURN_BITS].after(origin & Lookup.TURN_MASK);
        }
        for (int i = 0; i < lookups.size(); i++) {
            lookups.get(i).advance(before.patterns[i], after.origins, count, after.patterns[i]);
        }
    }

    private void report(int first, int count, Consumer<int[]> ends) {
        for (int i = first; i < first + count; i++) {
            int[] sequence = new int[length];
            int candidate = batch(length - 1).candidates[i];
            for (int depth = length - 1; depth >= 0; depth--) {
                sequence[depth] = candidate & Lookup.TURN_MASK;
                candidate = batch(depth).origins[candidate >>> Lookup.TURN_BITS];
            }
            ends.accept(sequence);
        }
    }

    private Batch batch(int depth) {
        while (batches.size() <= depth) {
            batches.add(new Batch());
        }
        return batches.get(depth);
    }
}
