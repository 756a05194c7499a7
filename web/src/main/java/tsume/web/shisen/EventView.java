package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Link;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Route;
import tsume.engine.shisen.game.Event;
import tsume.web.Json;

/** Describes what just happened, for the animation and the screen reader. {@code view.ts} declares the result. */
final class EventView {
    private EventView() {}

    static Json of(Event event, Board before, Board after) {
        if (event instanceof Event.Selected selected) {
            return type("selected").put("cell", selected.cell()).put("kind", after.kind(selected.cell()));
        }
        if (event instanceof Event.Removed removed) {
            return BoardView.withRoute(about("removed", removed.move(), removed.kind()), removed.route())
                    .put("falls", falls(removed.move(), before, after));
        }
        if (event instanceof Event.Hinted hinted) {
            return about("hinted", hinted.move(), after.kind(hinted.move().first()));
        }
        if (event instanceof Event.Blocked blocked) {
            int kind = after.kind(blocked.move().first());
            if (blocked.reason() instanceof Link.WalledIn walled) {
                return about("walled-in", blocked.move(), kind)
                        .put("tile", walled.tile())
                        .put("walls", walled.walls());
            }
            Route route = ((Link.TooManyBends) blocked.reason()).route();
            return BoardView.withRoute(about("too-many-bends", blocked.move(), kind), route)
                    .put("allowed", Route.MAX_BENDS);
        }
        return type(event);
    }

    private static Json type(Object type) {
        return new Json().put("type", type);
    }

    private static Json about(String type, Move move, int kind) {
        return BoardView.pair(move, kind).put("type", type);
    }

    /** How many rows each tile fell, by the cell where it landed. Tiles keep their order within a column. */
    private static Json falls(Move move, Board before, Board after) {
        Json falls = new Json();
        int first = move.first().column();
        int second = move.second().column();
        for (int column : first == second ? List.of(first) : List.of(first, second)) {
            List<Cell> origins = tilesInColumn(before, column);
            origins.removeIf(cell -> cell.equals(move.first()) || cell.equals(move.second()));
            List<Cell> landings = tilesInColumn(after, column);
            for (int i = 0; i < landings.size(); i++) {
                int rows = landings.get(i).row() - origins.get(i).row();
                if (rows > 0) {
                    falls.put(landings.get(i).toString(), rows);
                }
            }
        }
        return falls;
    }

    private static List<Cell> tilesInColumn(Board board, int column) {
        List<Cell> tiles = new ArrayList<>();
        for (int row = 1; row <= board.size().height(); row++) {
            if (board.kind(new Cell(column, row)) != 0) {
                tiles.add(new Cell(column, row));
            }
        }
        return tiles;
    }
}
