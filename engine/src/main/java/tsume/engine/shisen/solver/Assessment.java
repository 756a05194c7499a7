package tsume.engine.shisen.solver;

import tsume.engine.shisen.Move;

/** Where a stretch of play stands. */
public sealed interface Assessment {
    /** The last board can still be cleared, or already is. */
    record StillWinnable() implements Assessment {}

    /** Not even the first board could be cleared. */
    record NeverWinnable() implements Assessment {}

    /** The move played on the board at index {@code lastWinnable} lost, where {@code winningMove} would have won. */
    record ThrownAway(int lastWinnable, Move winningMove) implements Assessment {}

    record Undecided() implements Assessment {}
}
