package tsume.engine.twist.any;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tsume.engine.Workers;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.solve.SearchOutcome;
import tsume.engine.twist.solve.ShortestSolver;

/**
 * Finds some solution of any position quickly, and then shorter ones until time is up or one is proved shortest. What it
 * builds for one position serves the later ones.
 */
public final class AnySolver {
    /** How often the search for a shortest solution may ask for more time in its first try. */
    private static final int FIRST_QUESTIONS = 250;
    /** It works longer between questions where a position is large. Each so many stickers divide its share. */
    private static final int STICKERS_PER_SHARE = 128;
    /** Its share doubles with each round of macros, but starts this many rounds late unless a proof is near. */
    private static final int ROUNDS_BEHIND = 4;
    /** The first try is smaller than the shares by this much, since it holds up the first solution. */
    private static final int FIRST_TRY_HALVINGS = 2;

    private static final int MAX_DOUBLINGS = 16;
    /** Taking more at once could overrun the time limit. */
    private static final long MAX_MEMORY = 768L << 20;

    private final Puzzle puzzle;
    private final Metric metric;
    /** That of the macros. */
    private final long memory;

    private final Workers workers;
    private final ShortestSolver shortest;
    private Optional<Shortening> shortening = Optional.empty();
    private boolean prepared;

    public AnySolver(Puzzle puzzle, Metric metric, long memoryBytes, Workers workers) {
        this.puzzle = puzzle;
        this.metric = metric;
        this.workers = workers;
        long third = Math.min(memoryBytes, MAX_MEMORY) / 3;
        memory = 2 * third;
        shortest = new ShortestSolver(puzzle, metric, third, workers);
    }

    /** Whether it has turned out that illegal positions leave this puzzle only the search for a shortest solution. */
    public boolean findsOnlyShortest() {
        return prepared && shortening.isEmpty();
    }

    /** Any of the workers may ask {@code inTime}. Unless a proof comes first, this runs until it is false. */
    public AnyOutcome solve(Position position, BooleanSupplier inTime) {
        return solve(position, inTime, moves -> {});
    }

    /** The listener hears of each solution that is shorter than all before it, from one worker at a time. */
    public AnyOutcome solve(Position position, BooleanSupplier inTime, Consumer<List<Turn>> listener) {
        BestSoFar best = new BestSoFar(listener);
        try {
            return takeTurns(position, best, inTime);
        } catch (OutOfMemoryError e) {
            // The sizes of macros are only estimates. Letting them go makes room for the answer.
            shortening = Optional.empty();
            prepared = false;
            return best.outcome();
        }
    }

    /** The search for a shortest solution and the macros alternate. */
    private AnyOutcome takeTurns(Position position, BestSoFar best, BooleanSupplier inTime) {
        Optional<AnyOutcome> settled = prove(position, best, share(0).and(inTime));
        if (settled.isEmpty() && inTime.getAsBoolean() && shortening().isEmpty()) {
            return prove(position, best, inTime).orElseGet(best::outcome);
        }
        for (int round = 0; settled.isEmpty() && !best.isShortest() && inTime.getAsBoolean(); round++) {
            Shortening macros = shortening().orElseThrow();
            macros.learn(round, inTime);
            macros.search(round, position, best, inTime);
            if (!best.exists() && macros.seemsComplete() && macros.rulesOut(position, inTime)) {
                return new AnyOutcome.Unsolvable();
            }
            int doublings = best.isNearlyProved() ? round : round - ROUNDS_BEHIND;
            // A first solution matters more than a proof.
            boolean wantsProof = best.exists() ? !best.isShortest() : macros.seemsComplete();
            if (wantsProof && doublings > 0 && inTime.getAsBoolean()) {
                settled = prove(
                        position, best, share(doublings + FIRST_TRY_HALVINGS).and(inTime));
            }
        }
        return settled.orElseGet(best::outcome);
    }

    /** Empty if the search for a shortest solution only raised the bound. */
    private Optional<AnyOutcome> prove(Position position, BestSoFar best, BooleanSupplier inTime) {
        SearchOutcome exact = shortest.solve(position, inTime);
        if (exact instanceof SearchOutcome.Undecided undecided) {
            best.needsAtLeast(undecided.atLeast());
            return Optional.empty();
        }
        if (exact instanceof SearchOutcome.Solved solved) {
            best.offer(solved.moves());
            List<Turn> firstMoves = solved.finished() ? solved.bestFirstMoves() : List.of();
            return Optional.of(
                    new AnyOutcome.Solved(solved.moves(), solved.moves().size(), firstMoves));
        }
        return Optional.of(new AnyOutcome.Unsolvable());
    }

    private WorkLimit share(int doublings) {
        int first = FIRST_QUESTIONS / (1 + puzzle.goal().stickers() / STICKERS_PER_SHARE);
        return new WorkLimit(first << Math.min(doublings, MAX_DOUBLINGS));
    }

    /** Made on first use, since an easy position needs none. */
    private Optional<Shortening> shortening() {
        if (!prepared) {
            shortening =
                    Shapes.of(puzzle, metric).map(shapes -> new Shortening(puzzle, metric, shapes, memory, workers));
            prepared = true;
        }
        return shortening;
    }
}
