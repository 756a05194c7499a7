package tsume.engine.twist.solve;

import java.util.function.BooleanSupplier;
import tsume.engine.Workers;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** Finds shortest solutions of any puzzle. What it builds for one position serves the later ones. */
public final class ShortestSolver {
    private final BidirectionalSolver bidirectional;

    /** The memory is in bytes. */
    public ShortestSolver(Puzzle puzzle, Metric metric, long memory, Workers workers) {
        bidirectional = new BidirectionalSolver(puzzle, metric, memory, workers);
    }

    /** Any of the workers may ask {@code inTime}. */
    public SearchOutcome solve(Position position, BooleanSupplier inTime) {
        return bidirectional.solve(position, inTime);
    }
}
