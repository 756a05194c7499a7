package tsume.web.shisen;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tsume.codegen.Inline;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Link;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Route;
import tsume.engine.shisen.game.Event;

/** What just happened, for the animation and the screen reader. */
sealed interface GameEvent {
    record Plain(Event.Plain type) implements GameEvent {}

    record Selected(Cell cell, int kind) implements GameEvent {}

    record Hinted(@Inline Pair pair) implements GameEvent {}

    /** {@code falls} has how many rows each tile fell, by the cell where it landed. */
    record Removed(@Inline DrawnMove move, Map<String, Integer> falls) implements GameEvent {}

    record TooManyBends(@Inline DrawnMove move, int allowed) implements GameEvent {}

    record WalledIn(@Inline Pair pair, Cell tile, List<Cell> walls) implements GameEvent {}

    static GameEvent of(Event event, Board before, Board after) {
        if (event instanceof Event.Selected selected) {
            return new Selected(selected.cell(), after.kind(selected.cell()));
        }
        if (event instanceof Event.Removed removed) {
            Move move = removed.move();
            return new Removed(DrawnMove.of(move, removed.kind(), removed.route()), falls(move, before, after));
        }
        if (event instanceof Event.Hinted hinted) {
            return new Hinted(Pair.of(hinted.move(), after.kind(hinted.move().first())));
        }
        if (event instanceof Event.Blocked blocked) {
            int kind = after.kind(blocked.move().first());
            if (blocked.reason() instanceof Link.WalledIn walled) {
                return new WalledIn(Pair.of(blocked.move(), kind), walled.tile(), walled.walls());
            }
            Route route = ((Link.TooManyBends) blocked.reason()).route();
            return new TooManyBends(
                    DrawnMove.of(blocked.move(), kind, route), after.rules().bends());
        }
        return new Plain((Event.Plain) event);
    }

    /** Tiles keep their order within a column. */
    private static Map<String, Integer> falls(Move move, Board before, Board after) {
        Map<String, Integer> falls = new LinkedHashMap<>();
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
