package tsume.lab.twist.solve;

import java.util.List;
import tsume.lab.twist.Move;

public sealed interface Outcome {
    /** The solution takes the first best turn each time. */
    record Solved(List<Move> moves, List<Move> bestFirstMoves) implements Outcome {}

    record Unsolvable() implements Outcome {}

    /** Time or memory ran out. No solution has fewer than {@code atLeast} moves. */
    record Undecided(int atLeast) implements Outcome {}
}
