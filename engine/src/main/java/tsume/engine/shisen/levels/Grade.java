package tsume.engine.shisen.levels;

import java.util.List;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.solver.Verdict;

/**
 * How hard a board is.
 *
 * @param wins how many of the random games cleared it with no shuffle
 * @param undecidedFirstMoves the legal first moves that are known neither to win nor to lose
 */
public record Grade(
        Verdict verdict, int games, int wins, int firstMoves, List<Move> winningFirstMoves, int undecidedFirstMoves) {
    public double randomWins() {
        return (double) wins / games;
    }

    public boolean isDecided() {
        return !(verdict instanceof Verdict.Undecided) && undecidedFirstMoves == 0;
    }
}
