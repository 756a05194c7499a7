package tsume.engine.shisen.levels;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;

/**
 * Finds boards of a wanted difficulty. Few deals are hard, so it starts from one and swaps two tiles at a time, keeping
 * the swaps that bring it closer. What it returns has been graded in full, with {@link Grader}'s own games and seed.
 */
public final class Generator {
    /** The most boards that it tries for each one that it returns. */
    public static final int TRIES = 4000;

    private static final int TRIES_FROM_ONE_DEAL = 400;
    private static final int FIRST_GAMES = 32;
    private static final int STEPS_OF_A_SEARCH = 20_000;

    /** A winning first move too many counts like missing the range by this share. */
    private static final double COST_OF_A_FIRST_MOVE = 0.05;

    /** A few games can flatter a board, so each swap that fails makes the next one easier to accept. */
    private static final double PATIENCE = 0.002;

    private static final double USELESS = 1000;

    public record Found(Board board, Grade grade) {}

    private final Level.Dealt level;
    private final long seed;
    private final BooleanSupplier keepGoing;

    /** {@code keepGoing} can only make it give up sooner. It never changes which board is found. */
    public Generator(Level.Dealt level, long seed, BooleanSupplier keepGoing) {
        this.level = level;
        this.seed = seed;
        this.keepGoing = keepGoing;
    }

    public Found one(Difficulty wanted) {
        return ofPack(wanted, 0, 1);
    }

    /** One of a pack's levels, counted from 0. They cover the range from easy to hard, as far as the layout allows. */
    public Found ofPack(Difficulty wanted, int index, int levels) {
        Climb climb = new Climb(wanted.band(index, levels), new Rng(seed, index));
        Optional<Found> found = climb.run();
        if (found.isEmpty() && levels > 1) {
            Climb wider = new Climb(wanted, climb.rng);
            found = wider.run();
            climb = wider.tries > 0 ? wider : climb;
        }
        if (found.isPresent()) {
            return found.get();
        }
        if (climb.nearest < 0) {
            throw new BadInput(Problem.NO_SOLVABLE_BOARD, climb.tries);
        }
        throw new BadInput(
                wanted.singleFirstMove() ? Problem.NO_SINGLE_FIRST_MOVE : Problem.DIFFICULTY_UNMET, climb.tries, (int)
                        (100 * climb.nearest + 0.5));
    }

    private static BooleanSupplier steps(int most) {
        int[] left = {most};
        return () -> left[0]-- > 0;
    }

    private final class Climb {
        private final Difficulty wanted;
        private final Rng rng;
        private int tries;
        private double nearest = -1;
        private Optional<Found> found = Optional.empty();

        Climb(Difficulty wanted, Rng rng) {
            this.wanted = wanted;
            this.rng = rng;
        }

        Optional<Found> run() {
            Board kept = level.unshuffled();
            double bar = USELESS;
            for (; found.isEmpty() && tries < TRIES && keepGoing.getAsBoolean(); tries++) {
                bar = tries % TRIES_FROM_ONE_DEAL == 0 ? USELESS : bar;
                Board board = bar >= USELESS ? level.deal(rng) : swapped(kept);
                double distance = distance(board, bar);
                kept = distance <= bar ? board : kept;
                bar = distance <= bar ? distance : bar + PATIENCE;
            }
            return found;
        }

        private Board swapped(Board board) {
            List<Cell> tiles = board.tiles();
            Cell a = rng.pick(tiles);
            Cell b = rng.pick(tiles);
            int[][] rows = board.rows();
            rows[a.row() - 1][a.column() - 1] = board.face(b);
            rows[b.row() - 1][b.column() - 1] = board.face(a);
            return Board.of(rows).under(board.rules());
        }

        /** Stops measuring as soon as the board is plainly not the one. */
        private double distance(Board board, double bar) {
            Grader grader = new Grader(board, Grader.SEED);
            grader.playUpTo(FIRST_GAMES);
            if (grader.wins() == 0
                    && !(Solver.solveWithoutLocks(board, steps(STEPS_OF_A_SEARCH)) instanceof Verdict.Solvable)) {
                return USELESS;
            }
            boolean worthSearching = wanted.singleFirstMove() && wanted.gap(share(grader)) <= bar;
            double firstMoves = worthSearching ? firstMovesTooMany(grader) * COST_OF_A_FIRST_MOVE : 0;
            boolean hopeful = firstMoves == 0 && worthSearching == wanted.singleFirstMove();
            while (hopeful && grader.games() < Grader.GAMES && isWithinChance(grader)) {
                grader.playUpTo(Math.min(2 * grader.games(), Grader.GAMES));
            }
            double gap = wanted.gap(share(grader));
            nearest = nearest < 0 || gap < wanted.gap(nearest) ? share(grader) : nearest;
            if (hopeful && gap == 0) {
                Grade grade =
                        grader.grade(steps(STEPS_OF_A_SEARCH * board.moves().size()));
                found = grade.verdict() instanceof Verdict.Solvable ? Optional.of(new Found(board, grade)) : found;
            }
            return gap + firstMoves;
        }

        /** A lone legal move is no choice, and counts as a fault too. */
        private int firstMovesTooMany(Grader grader) {
            Grade grade = grader.grade(steps(STEPS_OF_A_SEARCH));
            int mayWin = grade.winningFirstMoves().size() + grade.undecidedFirstMoves();
            return grade.firstMoves() < 2 ? 1 : mayWin - 1;
        }

        /** Whether the share so far is in the range, or within about one standard error of it. */
        private boolean isWithinChance(Grader grader) {
            double share = share(grader);
            double edge = Math.max(wanted.least(), Math.min(wanted.most(), share));
            return (share - edge) * (share - edge) * grader.games() <= edge * (1 - edge);
        }

        private static double share(Grader grader) {
            return (double) grader.wins() / grader.games();
        }
    }
}
