package tsume.engine.shisen.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.PerfectMatching;

/** Decides boards exactly. docs/solver.md explains the method. */
public final class Solver {
    /** A longer list of kinds explains nothing to a reader. */
    private static final int MOST_LOCKED_KINDS = 6;

    /** The search for a reason is a courtesy, so each of its questions gets only so many steps. */
    private static final int STEPS_FOR_A_REASON = 2_000;

    private Solver() {}

    /**
     * Searches for as long as {@code keepGoing}, which it asks often, says so. Until then the result depends on nothing
     * else.
     */
    public static Verdict solve(Board board, BooleanSupplier keepGoing) {
        Verdict verdict = solveWithoutLocks(board, keepGoing);
        if (!board.rules().slides()
                && verdict instanceof Verdict.Unsolvable lost
                && lost.reason() instanceof Reason.Exhausted) {
            return new Verdict.Unsolvable(findLock(board, keepGoing));
        }
        return verdict;
    }

    /** Spares the search for a {@link Reason.Locked}, which can cost more than the verdict. */
    public static Verdict solveWithoutLocks(Board board, BooleanSupplier keepGoing) {
        int[] kinds = board.copyOfKinds();
        int[] counts = countKinds(kinds);
        for (int kind = 1; kind < counts.length; kind++) {
            if (counts[kind] % 2 != 0) {
                return new Verdict.Unsolvable(new Reason.OddCount(kind));
            }
        }
        int walled = board.walls().isEmpty()
                ? 0
                : new PerfectMatching(board.size(), board.rules(), kinds).findWalledKind(kinds, board.highestFace());
        if (walled != 0) {
            return new Verdict.Unsolvable(new Reason.Locked(List.of(walled)));
        }
        Search search = Search.of(board);
        return switch (search.decide(kinds, keepGoing)) {
            case SOLVABLE -> new Verdict.Solvable(search.solution());
            case UNSOLVABLE -> new Verdict.Unsolvable(new Reason.Exhausted());
            case UNDECIDED -> new Verdict.Undecided(search.nodes());
        };
    }

    /** Takes each kind off an unsolvable board in turn, and leaves it off if the rest is still unsolvable. */
    private static Reason findLock(Board board, BooleanSupplier keepGoing) {
        PairingSearch search = new PairingSearch(board.size(), board.rules());
        int[] kinds = board.copyOfKinds();
        int[] counts = countKinds(kinds);
        List<Integer> needed = new ArrayList<>();
        for (int kind = 1; kind < counts.length; kind++) {
            if (counts[kind] == 0) {
                continue;
            }
            int[] rest = new int[kinds.length];
            for (int cell = 0; cell < kinds.length; cell++) {
                rest[cell] = kinds[cell] == kind ? 0 : kinds[cell];
            }
            Solvability without =
                    search.decide(rest, () -> search.nodes() < STEPS_FOR_A_REASON && keepGoing.getAsBoolean());
            if (without == Solvability.UNSOLVABLE) {
                kinds = rest;
            } else if (without == Solvability.SOLVABLE && needed.size() < MOST_LOCKED_KINDS) {
                needed.add(kind);
            } else {
                return new Reason.Exhausted();
            }
        }
        return new Reason.Locked(List.copyOf(needed));
    }

    private static int[] countKinds(int[] kinds) {
        int[] counts = new int[Board.MAX_KIND + 1];
        for (int kind : kinds) {
            counts[Math.max(0, kind)]++;
        }
        return counts;
    }
}
