package tsume.web.shisen;

import java.util.List;
import java.util.Map;
import tsume.codegen.Inline;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Border;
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

    record Removed(@Inline DrawnMove move, Map<String, Point> slides) implements GameEvent {}

    /** An undo or a redo. */
    record Stepped(Event.Plain type, Map<String, Point> slides) implements GameEvent {}

    record TooManyBends(@Inline DrawnMove move, int allowed) implements GameEvent {}

    /** The path that the pair would have if the border were open. */
    record BorderClosed(@Inline DrawnMove move) implements GameEvent {}

    record WalledIn(@Inline Pair pair, Cell tile, List<Cell> walls) implements GameEvent {}

    static GameEvent of(Event event, Board before, Board after) {
        if (event instanceof Event.Selected selected) {
            return new Selected(selected.cell(), after.kind(selected.cell()));
        }
        if (event instanceof Event.Removed removed) {
            Move move = removed.move();
            return new Removed(DrawnMove.of(move, removed.kind(), removed.route()), Slides.after(move, before));
        }
        if (event instanceof Event.Hinted hinted) {
            return new Hinted(Pair.of(hinted.move(), after.kind(hinted.move().first())));
        }
        if (event instanceof Event.Blocked blocked) {
            return blocked(blocked.move(), blocked.reason(), after);
        }
        Event.Plain plain = (Event.Plain) event;
        return plain == Event.Plain.UNDONE || plain == Event.Plain.REDONE
                ? new Stepped(plain, Slides.between(before, after))
                : new Plain(plain);
    }

    private static GameEvent blocked(Move move, Link reason, Board board) {
        int kind = board.kind(move.first());
        if (board.under(board.rules().with(Border.OPEN)).link(move.first(), move.second())
                instanceof Link.Open outside) {
            return new BorderClosed(DrawnMove.of(move, kind, outside.route()));
        }
        if (reason instanceof Link.WalledIn walled) {
            return new WalledIn(Pair.of(move, kind), walled.tile(), walled.walls());
        }
        Route route = ((Link.TooManyBends) reason).route();
        return new TooManyBends(DrawnMove.of(move, kind, route), board.rules().bends());
    }
}
