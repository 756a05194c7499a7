package tsume.web.shisen;

import java.util.List;
import java.util.Map;
import tsume.codegen.Inline;
import tsume.web.ReaderNote;

/** A typed board as it was read. {@code inLines} is its text with a line for each row, where a link joined them. */
record ReadBoard(
        @Inline BoardView board,
        Map<Integer, String> names,
        Palette palette,
        String inLines,
        int maxWidth,
        int maxHeight,
        List<ReaderNote> notes) {
    /** The names that a drawing can use. Those that are not someone's own are the numbers of kinds. */
    record Palette(List<String> names, boolean own) {}
}
