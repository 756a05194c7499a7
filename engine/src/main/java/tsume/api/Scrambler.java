package tsume.api;

import static tsume.api.BadInputException.checking;

import java.time.Duration;
import tsume.engine.Rng;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.jvm.TimeLimit;

/**
 * Draws random positions of a twist puzzle, on the caller's thread. Keep it for further draws, since the tables that it
 * builds serve those too. Threads may share it, and their calls then wait for each other.
 *
 * @see TwistPuzzle#scrambler
 */
public final class Scrambler {
    private final Puzzle puzzle;
    private final tsume.engine.twist.any.Scrambler scrambler;

    Scrambler(Puzzle puzzle, Metric metric) {
        this.puzzle = puzzle;
        scrambler = checking(() -> new tsume.engine.twist.any.Scrambler(puzzle, metric.inEngine()));
    }

    /**
     * Every solvable position is equally likely, the goal included. The seed decides which, as for {@code tsume twist
     * scramble}.
     *
     * @param timeLimit for finding the moves. An interrupt ends that search too
     */
    public synchronized Scramble draw(long seed, Duration timeLimit) {
        Position position = scrambler.position(new Rng(seed, 0));
        return new Scramble(
                puzzle.format(position),
                scrambler
                        .scramble(position, TimeLimit.unlessInterrupted(timeLimit))
                        .map(TwistPuzzle::names));
    }
}
