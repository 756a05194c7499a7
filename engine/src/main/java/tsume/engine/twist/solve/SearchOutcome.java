package tsume.engine.twist.solve;

import java.util.List;
import tsume.engine.twist.model.Turn;

public sealed interface SearchOutcome {
    /**
     * The shortest solutions that were asked for.
     *
     * @param finished false if time ran out after a solution was proved shortest, so that other solutions and other
     *     best first moves may be missing
     */
    record Solved(List<List<Turn>> solutions, List<Turn> bestFirstMoves, boolean finished) implements SearchOutcome {
        /** The solution that takes the first best turn each time. */
        public List<Turn> moves() {
            return solutions.get(0);
        }
    }

    record Unsolvable() implements SearchOutcome {}

    /** Time or memory ran out. No solution has fewer than {@code atLeast} moves. */
    record Undecided(int atLeast) implements SearchOutcome {}
}
