package tsume.engine.shisen.solver;

import java.util.List;
import tsume.engine.shisen.Move;

/** What the solver knows about a board. It never guesses. */
public sealed interface Verdict {
    /** Under a slide the moves name cells as they stand when each is played. */
    record Solvable(List<Move> moves) implements Verdict {}

    record Unsolvable(Reason reason) implements Verdict {}

    record Undecided(int nodesSearched) implements Verdict {}
}
