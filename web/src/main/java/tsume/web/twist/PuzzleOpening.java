package tsume.web.twist;

import java.util.List;
import tsume.web.ReaderNote;

/** How far a puzzle has come towards being open. */
public sealed interface PuzzleOpening {
    record Searching(int percent) implements PuzzleOpening {}

    /**
     * The other screens now work on this puzzle.
     *
     * @param editable the definition as its author wrote it
     * @param shortest the least text that opens the same puzzle: its name, or its definition without comments
     */
    record Opened(PuzzleView puzzle, String editable, String shortest, List<ReaderNote> notes)
            implements PuzzleOpening {}
}
