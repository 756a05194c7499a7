package tsume.engine.shisen.solver;

import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Playout;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;

/**
 * Finds trap puzzles among uniform deals. Random playouts alone choose the board and supply its solution, so no change
 * to the solver can change what a seed gives.
 */
public final class Traps {
    public static final int GRADES = 5;

    private static final int PLAYOUTS = 1000;

    /** After so many playouts with no win, asking the solver is cheaper than playing on. */
    private static final int PLAYOUTS_BEFORE_SOLVING = 20;

    /** Random play wins from {@code fewestWins} to {@code mostWins} of the playouts. */
    private record Rung(int width, int height, int fewestWins, int mostWins) {}

    /** A board that random play clears one time in ten passes for 55 in 1,000 less than once in a million tries. */
    private static final List<Rung> LADDER = List.of(
            new Rung(10, 8, 31, 55),
            new Rung(12, 7, 17, 30),
            new Rung(12, 8, 9, 16),
            new Rung(13, 8, 4, 8),
            new Rung(14, 8, 1, 3));

    private final Rung grade;
    private final Size size;
    private final Playout playout;

    private Traps(Rung grade) {
        this.grade = grade;
        size = new Size(grade.width(), grade.height());
        playout = new Playout(Layout.of(size).unshuffled(Layout.IN_FOURS, Rules.STANDARD));
    }

    /** Grades run from 1 to {@link #GRADES}. A higher one is larger, and random play clears it less often. */
    public static Trap generate(long seed, int grade) {
        if (grade < 1 || grade > GRADES) {
            throw new BadInput(Problem.BAD_NUMBER, grade, 1, GRADES);
        }
        return new Traps(LADDER.get(grade - 1)).find(new Rng(seed, -grade));
    }

    private Trap find(Rng rng) {
        while (true) {
            Board board = Dealer.UNIFORM.deal(size, Rules.STANDARD, rng).board();
            Optional<Trap> trap = measure(board, rng);
            if (trap.isPresent()) {
                return trap.get();
            }
        }
    }

    private Optional<Trap> measure(Board board, Rng rng) {
        int[] start = board.copyOfKinds();
        List<Move> solution = List.of();
        int wins = 0;
        for (int playouts = 1; playouts <= PLAYOUTS; playouts++) {
            playout.start(start);
            if (playout.play(Policy.RANDOM, rng) == size.cells() && wins++ == 0) {
                solution = playout.moves();
            }
            if (isOffCourse(wins, playouts)
                    || (playouts == PLAYOUTS_BEFORE_SOLVING && wins == 0 && isUnsolvable(board))) {
                return Optional.empty();
            }
        }
        return wins < grade.fewestWins() || wins > grade.mostWins()
                ? Optional.empty()
                : Optional.of(new Trap(board, solution, (double) wins / PLAYOUTS));
    }

    /** The verdict is a fact about the board, whichever way the solver comes by it. */
    private static boolean isUnsolvable(Board board) {
        return Solver.solveWithoutLocks(board, () -> true) instanceof Verdict.Unsolvable;
    }

    private boolean isOffCourse(int wins, int playouts) {
        int most = grade.mostWins() * playouts / PLAYOUTS;
        int fewest = grade.fewestWins() * playouts / PLAYOUTS;
        return isWellAbove(wins, most) || isWellAbove(fewest, wins);
    }

    /** By more than about one standard deviation. */
    private static boolean isWellAbove(int count, int other) {
        return count > other && (count - other) * (count - other) > other + 1;
    }
}
