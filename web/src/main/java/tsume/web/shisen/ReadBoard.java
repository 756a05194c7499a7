package tsume.web.shisen;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.web.ReaderNote;

/**
 * A typed board as it was read.
 *
 * @param inLines its text with a line for each row, where a link joined them
 * @param likelyWall a name that was read as a tile, though it probably stands for a wall
 */
record ReadBoard(
        @Inline CanvasView canvas,
        Map<Integer, String> names,
        Palette palette,
        String inLines,
        Optional<String> likelyWall,
        List<ReaderNote> notes) {
    /** The names that a drawing can use. Those that are not someone's own are the numbers of faces. */
    record Palette(List<String> names, boolean own) {}
}
