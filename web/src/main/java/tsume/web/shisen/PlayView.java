package tsume.web.shisen;

import java.util.List;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.game.Game;

/** As much of a {@link GameView} as a board that takes taps needs. A new {@code query} resets its zoom and cursor. */
record PlayView(
        @Inline BoardView board,
        String query,
        Game.Status status,
        int tilesLeft,
        int streak,
        Optional<Cell> selected,
        List<Cell> hint,
        GameEvent event) {}
