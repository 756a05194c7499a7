package tsume.engine.twist.any;

import java.util.List;
import tsume.engine.twist.model.Turn;

/** What {@link AnySolver} knows of a position when it stops. */
public sealed interface AnyOutcome {
    /**
     * The shortest solution that was found.
     *
     * @param atLeast no solution has fewer moves
     * @param bestFirstMoves every turn that begins a shortest solution, or none if they are not known
     */
    record Solved(List<Turn> moves, int atLeast, List<Turn> bestFirstMoves) implements AnyOutcome {
        /** Whether that is proved. */
        public boolean shortest() {
            return moves.size() == atLeast;
        }
    }

    record Unsolvable() implements AnyOutcome {}

    /** Time or memory ran out before any solution was found. None has fewer than {@code atLeast} moves. */
    record Undecided(int atLeast) implements AnyOutcome {}
}
