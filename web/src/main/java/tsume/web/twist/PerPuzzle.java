package tsume.web.twist;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tsume.engine.Params;
import tsume.web.Json;
import tsume.web.Screen;

/** A screen that is made anew when another puzzle has been opened, so that it need know of only one. */
public final class PerPuzzle implements Screen {
    private final PuzzleScreen puzzles;
    private final Function<OpenPuzzle, Screen> create;
    private @Nullable OpenPuzzle served;
    private @Nullable Screen screen;

    public PerPuzzle(PuzzleScreen puzzles, Function<OpenPuzzle, Screen> create) {
        this.puzzles = puzzles;
        this.create = create;
    }

    @Override
    public Json handle(String command, Params params) {
        OpenPuzzle open = puzzles.current();
        if (screen == null || !open.equals(served)) {
            screen = create.apply(open);
            served = open;
        }
        return screen.handle(command, params);
    }
}
