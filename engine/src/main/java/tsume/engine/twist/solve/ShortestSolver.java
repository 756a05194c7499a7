package tsume.engine.twist.solve;

import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import tsume.engine.Workers;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.pattern.PatternTables;

/**
 * Finds shortest solutions of any puzzle. It rules out one length after another, each by whichever of the two searches
 * it estimates to be cheaper. Both give the same answer, and what they build for one position serves the later ones.
 */
public final class ShortestSolver {
    /** Below this, getting the first pattern tables ready would take longer than meeting in the middle. */
    private static final long COST_WORTH_TABLES = 5_000_000;

    private final Puzzle puzzle;
    private final TurnOrder order;
    private final long memory;
    private final Workers workers;
    private final BidirectionalSolver bidirectional;
    private @Nullable DeepeningSolver deepening;
    /** What searches have cost since the tables last improved. The more that is, the better an improvement repays. */
    private long spent;

    /** The memory is in bytes. */
    public ShortestSolver(Puzzle puzzle, Metric metric, long memory, Workers workers) {
        this.puzzle = puzzle;
        this.memory = memory;
        this.workers = workers;
        order = new TurnOrder(puzzle, metric);
        bidirectional = new BidirectionalSolver(puzzle, order, workers);
    }

    /** Any of the workers may ask {@code inTime}. */
    public SearchOutcome solve(Position position, BooleanSupplier inTime) {
        return solve(position, 1, inTime, length -> {});
    }

    /**
     * Lists up to {@code most} solutions. Unless the puzzle is flat, those that differ only in the order of commuting
     * moves count once.
     *
     * @param trying hears of each length before it is tried, when all shorter ones are ruled out
     */
    public SearchOutcome solve(Position position, int most, BooleanSupplier inTime, IntConsumer trying) {
        if (!bidirectional.startFrom(position)) {
            return new SearchOutcome.Unsolvable();
        }
        int length = 0;
        while (true) {
            trying.accept(length);
            SearchOutcome outcome = search(position, length, most, inTime);
            if (!(outcome instanceof SearchOutcome.Undecided undecided)) {
                return outcome;
            }
            boolean stuck = undecided.atLeast() <= length;
            if (stuck && !(canDeepen(length) && inTime.getAsBoolean())) {
                return new SearchOutcome.Undecided(length);
            }
            length = Math.max(length, undecided.atLeast());
        }
    }

    /** Over all the positions solved so far, by both searches. Neither timing nor threads change it. */
    public long positionsSearched() {
        return bidirectional.positionsSearched() + (deepening == null ? 0 : deepening.positionsSearched());
    }

    private SearchOutcome search(Position position, int length, int most, BooleanSupplier inTime) {
        long meeting = bidirectional.cost(length, roomBesideTables());
        if (canDeepen(length) && meeting + spent > COST_WORTH_TABLES && meeting > COST_WORTH_TABLES / 8) {
            DeepeningSolver solver = deepening();
            long cost = solver.cost(position, length);
            PatternTables tables = solver.tables();
            while (2 * tables.improvementCost() < Math.min(cost, meeting) + spent && inTime.getAsBoolean()) {
                if (bidirectional.bytes() + tables.bytesOnceImproved() > memory) {
                    bidirectional.forget();
                }
                tables.improve(inTime);
                spent = 0;
                meeting = bidirectional.cost(length, roomBesideTables());
                cost = solver.cost(position, length);
            }
            if (cost < meeting) {
                spent = Math.min(spent + cost, PatternTables.NEVER);
                return solver.search(position, length, most, inTime);
            }
        }
        spent = Math.min(spent + meeting, PatternTables.NEVER);
        return bidirectional.search(length, most, roomBesideTables(), inTime);
    }

    /** IDA* follows only the pieces in its tables, so it cannot tell an illegal position. */
    private boolean canDeepen(int length) {
        return !puzzle.hasIllegalPositions() && length <= DeepeningSolver.MAX_LENGTH;
    }

    private DeepeningSolver deepening() {
        if (deepening == null) {
            deepening = new DeepeningSolver(puzzle, order, memory, workers);
        }
        return deepening;
    }

    private long roomBesideTables() {
        return memory - (deepening == null ? 0 : deepening.tables().bytes());
    }
}
