package tsume.engine.shisen.levels;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Playout;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;

/** Grades one board. Game <i>i</i> draws from stream <i>i</i> of the seed, so games can be added a few at a time. */
public final class Grader {
    /** With these, every command and page gives a board the same grade. */
    public static final int GAMES = 1000;

    public static final long SEED = 0;

    private final Board board;
    private final long seed;
    private final int[] start;
    private final int tiles;
    private final Playout playout;
    private final Set<Move> seenWinning = new HashSet<>();
    private List<Move> firstWin = List.of();
    private int games;
    private int wins;

    public Grader(Board board, long seed) {
        this.board = board;
        this.seed = seed;
        start = board.copyOfKinds();
        tiles = board.tileCount();
        playout = new Playout(board);
    }

    /** Plays all the games, then searches for as long as {@code keepGoing} says so. */
    public static Grade grade(Board board, int games, long seed, BooleanSupplier keepGoing) {
        Grader grader = new Grader(board, seed);
        grader.playUpTo(games);
        return grader.grade(keepGoing);
    }

    public void playUpTo(int total) {
        for (; games < total; games++) {
            playout.start(start);
            if (playout.play(Policy.RANDOM, new Rng(seed, games)) == tiles) {
                firstWin = wins++ == 0 ? playout.moves() : firstWin;
                if (tiles > 0) {
                    seenWinning.add(playout.firstMove());
                }
            }
        }
    }

    public int games() {
        return games;
    }

    public int wins() {
        return wins;
    }

    /** A game that was won spares the search. */
    public Verdict verdict(BooleanSupplier keepGoing) {
        return wins > 0 ? new Verdict.Solvable(firstWin) : Solver.solve(board, keepGoing);
    }

    /** From the games so far, of which there must be one. It searches after each first move that none of them won with. */
    public Grade grade(BooleanSupplier keepGoing) {
        Verdict verdict = verdict(keepGoing);
        List<Move> legal = board.moves();
        List<Move> winning = new ArrayList<>();
        int undecided = 0;
        for (Move move : legal) {
            if (seenWinning.contains(move)
                    || (verdict instanceof Verdict.Solvable won
                            && won.moves().get(0).equals(move))) {
                winning.add(move);
                continue;
            }
            Verdict after = verdict instanceof Verdict.Solvable
                    ? Solver.solveWithoutLocks(board.after(move), keepGoing)
                    : verdict;
            if (after instanceof Verdict.Solvable) {
                winning.add(move);
            }
            undecided += after instanceof Verdict.Undecided ? 1 : 0;
        }
        return new Grade(verdict, games, wins, legal.size(), List.copyOf(winning), undecided);
    }
}
