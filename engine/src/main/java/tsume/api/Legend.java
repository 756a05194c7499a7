package tsume.api;

import static tsume.api.BadInputException.checking;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tsume.engine.Params;
import tsume.engine.text.TypedLine;

/**
 * What some names in a board's text mean, as the command line's {@code --wall}, {@code --empty} and {@code --same} say
 * it. Each method throws {@link BadInputException} if it would give a name two meanings.
 */
public final class Legend {
    /** Every name is a tile, and only equal names match. */
    public static final Legend NONE = new Legend(List.of());

    private final List<String> items;

    private Legend(List<String> items) {
        this.items = items;
    }

    /** Adds a name for a wall, which blocks paths and never moves or leaves. */
    public Legend withWall(String name) {
        return adding("wall=" + name);
    }

    /** Adds a name for an empty cell. */
    public Legend withEmpty(String name) {
        return adding("empty=" + name);
    }

    /** Adds two or more faces that match one another. The faces of a {@link Layout} are numbers, from 1. */
    public Legend withSame(String... names) {
        return adding("same=" + Stream.of(names).map(TypedLine::quoted).collect(Collectors.joining(",")));
    }

    Params options() {
        return new Params(items);
    }

    private Legend adding(String item) {
        Legend longer =
                new Legend(Stream.concat(items.stream(), Stream.of(item)).toList());
        var unused = checking(() -> tsume.engine.shisen.Legend.of(longer.options()));
        return longer;
    }
}
