package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Params;
import tsume.engine.Text;

/**
 * The names that mean more than a tile in one board's text.
 *
 * @param same groups of names that match one another
 */
public record Legend(List<String> walls, List<String> empties, List<List<String>> same) {
    public static final Legend NONE = new Legend(List.of(), List.of(), List.of());

    /** That of {@link Board#toString}. A hash would end a page address. */
    public static final Legend NUMBERED = new Legend(List.of("x"), List.of(), List.of());

    /** Reads every {@code wall}, {@code empty} and {@code same}. */
    public static Legend of(Params params) {
        List<List<String>> same = new ArrayList<>();
        params.all("same").forEach(names -> same.add(Text.words(names, ", ")));
        return new Legend(params.all("wall"), params.all("empty"), same);
    }
}
