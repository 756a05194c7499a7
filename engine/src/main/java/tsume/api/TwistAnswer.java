package tsume.api;

import java.util.List;
import java.util.Objects;
import tsume.engine.twist.any.AnyOutcome;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.solve.SearchOutcome;

/** What a {@link TwistSolver} found and proved about one position. */
public final class TwistAnswer {
    private final Verdict verdict;
    private final List<List<String>> solutions;
    private final List<String> bestFirstMoves;
    private final int atLeast;
    private final boolean finished;

    private TwistAnswer(
            Verdict verdict, List<List<Turn>> solutions, List<Turn> bestFirstMoves, int atLeast, boolean finished) {
        this.verdict = verdict;
        this.solutions = solutions.stream().map(TwistPuzzle::names).toList();
        this.bestFirstMoves = TwistPuzzle.names(bestFirstMoves);
        this.atLeast = atLeast;
        this.finished = finished;
    }

    static TwistAnswer of(SearchOutcome outcome) {
        if (outcome instanceof SearchOutcome.Solved solved) {
            return new TwistAnswer(
                    Verdict.SOLVABLE,
                    solved.solutions(),
                    solved.bestFirstMoves(),
                    solved.moves().size(),
                    solved.finished());
        }
        return outcome instanceof SearchOutcome.Undecided open ? undecided(open.atLeast()) : unsolvable();
    }

    static TwistAnswer of(AnyOutcome outcome) {
        if (outcome instanceof AnyOutcome.Solved solved) {
            return new TwistAnswer(
                    Verdict.SOLVABLE,
                    List.of(solved.moves()),
                    solved.bestFirstMoves(),
                    solved.atLeast(),
                    solved.shortest());
        }
        return outcome instanceof AnyOutcome.Undecided open ? undecided(open.atLeast()) : unsolvable();
    }

    private static TwistAnswer undecided(int atLeast) {
        return new TwistAnswer(Verdict.UNDECIDED, List.of(), List.of(), atLeast, false);
    }

    private static TwistAnswer unsolvable() {
        return new TwistAnswer(Verdict.UNSOLVABLE, List.of(), List.of(), 0, true);
    }

    /** Whether the goal can be reached. */
    public Verdict verdict() {
        return verdict;
    }

    /** The first of the {@link #solutions}, or no moves unless solvable. */
    public List<String> moves() {
        return solutions.isEmpty() ? List.of() : solutions.get(0);
    }

    /** At least one if solvable, and all of one length. A later release may choose others, or another order. */
    public List<List<String>> solutions() {
        return solutions;
    }

    /**
     * Moves that start a shortest solution. They are all there if {@link TwistSolver#shortest} gave the answer and it
     * {@link #isFinished}.
     */
    public List<String> bestFirstMoves() {
        return bestFirstMoves;
    }

    /** No solution has fewer moves. It is 0 for a position that is unsolvable. */
    public int atLeast() {
        return atLeast;
    }

    /** Whether {@link #moves} is a solution that is proved shortest. */
    public boolean isShortest() {
        return verdict == Verdict.SOLVABLE && moves().size() == atLeast;
    }

    /** False if the search was stopped, so that more time or memory might give shorter solutions, or more of them. */
    public boolean isFinished() {
        return finished;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TwistAnswer answer
                && verdict == answer.verdict
                && solutions.equals(answer.solutions)
                && bestFirstMoves.equals(answer.bestFirstMoves)
                && atLeast == answer.atLeast
                && finished == answer.finished;
    }

    @Override
    public int hashCode() {
        return Objects.hash(verdict, solutions, bestFirstMoves, atLeast, finished);
    }

    @Override
    public String toString() {
        return verdict + " " + moves() + (isShortest() || verdict == Verdict.UNSOLVABLE ? "" : ", at least " + atLeast);
    }
}
