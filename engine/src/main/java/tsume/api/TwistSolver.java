package tsume.api;

import static tsume.api.BadInputException.checking;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tsume.engine.Text;
import tsume.engine.twist.any.AnySolver;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.solve.ShortestSolver;
import tsume.jvm.Threads;
import tsume.jvm.TimeLimit;

/**
 * Solves positions of one twist puzzle, however large, in one metric. Keep it for further positions, since the tables that
 * it builds serve those too. Threads may share it, and their calls then wait for each other.
 *
 * <p>A search that reaches its time limit or the solver's memory, or whose thread is interrupted, returns what it has
 * proved. A time limit includes building tables.
 *
 * @see TwistPuzzle#solver(Metric, int, int)
 */
public final class TwistSolver {
    private static final int MOST_THREADS = 1024;
    private static final int MOST_SOLUTIONS = 100_000;
    private static final int MEGABYTE = 1 << 20;

    private final Puzzle puzzle;
    private final Metric metric;
    private final long memory;
    private final Threads threads;
    // Each may take all of the memory, so only the one last used is kept.
    private @Nullable ShortestSolver shortest;
    private @Nullable AnySolver any;

    TwistSolver(Puzzle puzzle, Metric metric, int megabytes, int threads) {
        this.puzzle = puzzle;
        this.metric = metric;
        memory = (long) inRange(megabytes, heapMegabytes()) * MEGABYTE;
        this.threads = new Threads(Math.min(inRange(threads, MOST_THREADS), cores()));
    }

    /**
     * A shortest solution, and every move that starts one.
     *
     * @throws BadInputException if the text is not a position of the puzzle
     */
    public TwistAnswer shortest(String position, Duration timeLimit) {
        return shortest(position, 1, timeLimit);
    }

    /**
     * The shortest solutions, up to a number. Unless the puzzle is flat, those that differ only in the order of
     * commuting moves count once, and so do {@code R R} and {@code R' R'} where they are the same.
     *
     * @param maxSolutions from 1 to 100,000
     * @throws BadInputException if the text is not a position of the puzzle, or the number is out of range
     */
    public synchronized TwistAnswer shortest(String position, int maxSolutions, Duration timeLimit) {
        BooleanSupplier inTime = TimeLimit.unlessInterrupted(timeLimit);
        Position start = checking(() -> puzzle.parsePosition(position));
        int most = inRange(maxSolutions, MOST_SOLUTIONS);
        any = null;
        if (shortest == null) {
            shortest = new ShortestSolver(puzzle, metric.inEngine(), memory, threads);
        }
        return TwistAnswer.of(shortest.solve(start, most, inTime, length -> {}));
    }

    /**
     * Some solution, even of a fully scrambled position. Unless it proves one shortest, it spends all of the time on
     * finding shorter ones.
     *
     * @throws BadInputException if the text is not a position of the puzzle
     */
    public synchronized TwistAnswer any(String position, Duration timeLimit) {
        BooleanSupplier inTime = TimeLimit.unlessInterrupted(timeLimit);
        Position start = checking(() -> puzzle.parsePosition(position));
        shortest = null;
        if (any == null) {
            any = new AnySolver(puzzle, metric.inEngine(), memory, threads);
        }
        return TwistAnswer.of(any.solve(start, inTime));
    }

    static int heapMegabytes() {
        return (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / MEGABYTE);
    }

    static int cores() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    private static int inRange(int number, int most) {
        return checking(() -> Text.number(Integer.toString(number), 1, most));
    }
}
