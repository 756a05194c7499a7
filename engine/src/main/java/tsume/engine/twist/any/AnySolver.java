package tsume.engine.twist.any;

import java.util.List;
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
    private static final int FIRST_QUESTIONS = 2000;
    /** A proof is worth trying while its search need grow by no more than this. */
    private static final double GROWTH_WITHIN_REACH = 1e6;

    private final Puzzle puzzle;
    private final ShortestSolver shortest;
    private final Pieces pieces;
    private final Alphabet alphabet;
    private final Shortening shortening;

    public AnySolver(Puzzle puzzle, Metric metric, long memoryBytes, Workers workers) {
        this.puzzle = puzzle;
        shortest =
                new ShortestSolver(puzzle, metric, findsOnlyShortest(puzzle) ? memoryBytes : memoryBytes / 4, workers);
        pieces = new Pieces(puzzle);
        alphabet = new Alphabet(puzzle, metric, pieces);
        shortening = new Shortening(pieces, alphabet, memoryBytes / 4 * 3, workers);
    }

    /** Whether a puzzle gets only the search for a shortest solution, since a macro could pass an illegal position. */
    public static boolean findsOnlyShortest(Puzzle puzzle) {
        return puzzle.hasIllegalPositions();
    }

    /** Any of the workers may ask {@code inTime}. Unless a proof comes first, this runs until it is false. */
    public AnyOutcome solve(Position position, BooleanSupplier inTime) {
        return solve(position, inTime, moves -> {});
    }

    /** The listener hears of each solution that is shorter than all before it, from one worker at a time. */
    public AnyOutcome solve(Position position, BooleanSupplier inTime, Consumer<List<Turn>> listener) {
        BestSoFar best = new BestSoFar(alphabet, listener);
        SearchOutcome exact = shortest.solve(
                position, findsOnlyShortest(puzzle) ? inTime : new WorkLimit(FIRST_QUESTIONS).and(inTime));
        int atLeast = 0;
        for (int round = 0; exact instanceof SearchOutcome.Undecided undecided; round++) {
            atLeast = Math.max(atLeast, undecided.atLeast());
            int proved = atLeast;
            if (findsOnlyShortest(puzzle) || best.length() <= atLeast || !inTime.getAsBoolean()) {
                return best.moves()
                        .<AnyOutcome>map(moves -> new AnyOutcome.Solved(moves, proved, List.of()))
                        .orElse(new AnyOutcome.Undecided(proved));
            }
            shortening.round(round, pieces.stateOf(position), best, inTime);
            if (best.length() > atLeast && withinReach(best.length() - atLeast)) {
                exact = shortest.solve(position, new WorkLimit(FIRST_QUESTIONS << Math.min(round, 16)).and(inTime));
            }
        }
        if (exact instanceof SearchOutcome.Solved solved) {
            if (solved.moves().size() < best.length()) {
                listener.accept(solved.moves());
            }
            return new AnyOutcome.Solved(solved.moves(), solved.moves().size(), solved.bestFirstMoves());
        }
        return new AnyOutcome.Unsolvable();
    }

    private boolean withinReach(int moves) {
        return Math.pow(alphabet.turns().size() - 1, moves) <= GROWTH_WITHIN_REACH;
    }
}
