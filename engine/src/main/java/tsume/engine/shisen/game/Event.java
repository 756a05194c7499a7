package tsume.engine.shisen.game;

import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Link;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Route;

/** What came of something that the player did. */
public sealed interface Event {
    record Selected(Cell cell) implements Event {}

    record Removed(Move move, int kind, Route route) implements Event {}

    /** Two equal tiles that do not link. */
    record Blocked(Move move, Link reason) implements Event {}

    record Hinted(Move move) implements Event {}

    /** The events that carry no details. */
    enum Plain implements Event {
        /** The action means nothing in this state, such as a tap on a tile that has just left. */
        IGNORED,
        DESELECTED,
        SHUFFLED,
        UNDONE,
        REDONE,
        NO_HINTS_LEFT,
        NO_SHUFFLES_LEFT,
        /** A shuffle found no deal that can be cleared, so it changed and cost nothing. */
        NO_DEAL,
        /** A hint was asked for with no legal pair on the board. */
        SHUFFLE_NEEDED,
        /** The coach was asked for a way on or back, and there is none. */
        NO_WAY_TO_WIN,
        /** The coach was asked for a way back, and none is needed. */
        STILL_WINNABLE,
        /** The coach was asked for a way back, and could not tell in time whether there is one. */
        COACH_OUT_OF_TIME,
        /** The coach was asked for a way back, and did not run. */
        COACH_FAILED
    }
}
