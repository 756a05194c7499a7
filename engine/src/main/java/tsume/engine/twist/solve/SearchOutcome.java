package tsume.engine.twist.solve;

import java.util.List;
import tsume.engine.twist.model.Turn;

public sealed interface SearchOutcome {
    /** The solution takes the first best turn each time. */
    record Solved(List<Turn> moves, List<Turn> bestFirstMoves) implements SearchOutcome {}

    record Unsolvable() implements SearchOutcome {}

    /** Time or memory ran out. No solution has fewer than {@code atLeast} moves. */
    record Undecided(int atLeast) implements SearchOutcome {}
}
