package tsume.engine.shisen.solver;

import tsume.engine.shisen.Move;

/** Where a stretch of play stands. */
public sealed interface Review {
    /** The last board can still be cleared, or already is. */
    record StillWinnable() implements Review {}

    /** Not even the first board could be cleared. */
    record NeverWinnable() implements Review {}

    /** The move played on the board at index {@code lastWinnable} lost, where {@code winningMove} would have won. */
    record ThrownAway(int lastWinnable, Move winningMove) implements Review {}

    record Undecided() implements Review {}
}
