package tsume.engine.twist.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import tsume.engine.Workers;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.pattern.PatternTables;

/** IDA*: tries every canonical sequence of one length that the pattern tables do not rule out. */
public final class DeepeningSolver {
    /** The tables hold a distance in a byte. */
    static final int MAX_LENGTH = 120;

    private static final int STEP_COST = 8;
    private static final long COST_WORTH_THREADS = 2_000_000;
    private static final int PARTS_FOR_EACH_THREAD = 16;

    private final Position goal;
    private final List<Permutation> turns = new ArrayList<>();
    private final TurnOrder order;
    private final Workers workers;
    private final PatternTables tables;
    private long visited;

    public DeepeningSolver(Puzzle puzzle, TurnOrder order, long memory, Workers workers) {
        goal = puzzle.goal();
        order.turns().forEach(turn -> turns.add(turn.permutation()));
        this.order = order;
        this.workers = workers;
        tables = new PatternTables(puzzle, order.turns(), memory, workers);
    }

    public PatternTables tables() {
        return tables;
    }

    /** Solved, or else undecided with the bound that is now proved. The length is above 0, and no solution is shorter. */
    public SearchOutcome search(Position position, int length, int most, BooleanSupplier inTime) {
        Optional<int[]> patterns = tables.patternsOf(position);
        if (patterns.isEmpty()) {
            return new SearchOutcome.Unsolvable();
        }
        int parts = cost(position, length) < COST_WORTH_THREADS ? 1 : PARTS_FOR_EACH_THREAD * workers.count();
        Solutions[] found = new Solutions[parts];
        long[] visits = new long[parts];
        long unfinished = workers.sum(parts, part -> {
            Descent descent = new Descent(tables.lookups(), patterns.get(), order, length);
            found[part] = new Solutions(most);
            boolean finished = descent.walk(part, parts, inTime, sequence -> {
                if (solves(position, sequence)) {
                    found[part].add(sequence);
                    order.addFirstTurns(sequence, found[part].firstTurns);
                }
            });
            visits[part] = descent.visited();
            return finished ? 0 : 1;
        });
        Solutions all = new Solutions(most);
        for (int part = 0; part < parts; part++) {
            all.addAll(found[part]);
            visited += visits[part];
        }
        return all.isEmpty()
                ? new SearchOutcome.Undecided(unfinished == 0 ? length + 1 : length)
                : all.outcome(order, unfinished == 0);
    }

    long positionsSearched() {
        return visited;
    }

    /** What {@link #search} would cost with the tables as they are. It is never {@link PatternTables#NEVER}. */
    long cost(Position position, int length) {
        Optional<int[]> patterns = tables.patternsOf(position);
        double steps = patterns.isEmpty() ? 0 : new Descent(tables.lookups(), patterns.get(), order, length).estimate();
        return Math.min((long) (steps * STEP_COST), PatternTables.NEVER - 1);
    }

    /** The tables may not watch every piece. */
    private boolean solves(Position start, int[] sequence) {
        Position position = start;
        for (int turn : sequence) {
            position = position.after(turns.get(turn));
        }
        return position.equals(goal);
    }
}
