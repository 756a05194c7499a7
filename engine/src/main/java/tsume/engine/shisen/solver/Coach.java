package tsume.engine.shisen.solver;

import java.util.List;
import java.util.function.BooleanSupplier;
import tsume.engine.shisen.Board;

/** What the solver can tell a player about a game. A safe hint is the first move of a {@link Verdict.Solvable}. */
public final class Coach {
    private Coach() {}

    /**
     * Reviews the successive boards, at least one, of a stretch of play with no shuffle in it. A lost board stays lost,
     * so halving finds the move that lost.
     */
    public static Assessment review(List<Board> boards, BooleanSupplier keepGoing) {
        Assessment review = new Assessment.NeverWinnable();
        int last = boards.size() - 1;
        int winnable = -1;
        int lost = boards.size();
        for (int index = last; lost - winnable > 1; index = (winnable + lost + 1) / 2) {
            Verdict verdict = Solver.solveWithoutLocks(boards.get(index), keepGoing);
            if (verdict instanceof Verdict.Solvable solvable) {
                winnable = index;
                review = index == last
                        ? new Assessment.StillWinnable()
                        : new Assessment.ThrownAway(index, solvable.moves().get(0));
            } else if (verdict instanceof Verdict.Unsolvable) {
                lost = index;
            } else {
                return new Assessment.Undecided();
            }
        }
        return review;
    }
}
