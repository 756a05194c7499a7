package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Gravity;
import tsume.engine.shisen.Link;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Route;
import tsume.engine.shisen.game.Line;
import tsume.engine.shisen.game.Rules;
import tsume.engine.shisen.game.Setup;
import tsume.web.Json;

/** Describes boards, paths and lines of play for drawing. {@code view.ts} declares the results. */
final class BoardView {
    private BoardView() {}

    static Json of(Board board) {
        List<String> columns = new ArrayList<>();
        for (int column = 1; column <= board.size().width(); column++) {
            columns.add(Cell.columnName(column));
        }
        List<Integer> kinds = new ArrayList<>();
        for (int[] row : board.rows()) {
            for (int kind : row) {
                kinds.add(kind);
            }
        }
        return new Json()
                .put("width", board.size().width())
                .put("height", board.size().height())
                .put("columns", columns)
                .put("kinds", kinds);
    }

    static Json withRoute(Json json, Route route) {
        return json.put("bends", route.bends())
                .putEach("path", route.corners(), cell -> List.of(cell.column(), cell.row()));
    }

    static Json pair(Move move, int kind) {
        return new Json().put("cells", List.of(move.first(), move.second())).put("kind", kind);
    }

    static Json legalMove(Board board, Move move) {
        Link.Open link = (Link.Open) board.link(move.first(), move.second());
        return withRoute(pair(move, board.kind(move.first())), link.route());
    }

    /** The address's query for a practice game on this board. */
    static String practiceQuery(Board board, Gravity gravity) {
        return new Setup(new Setup.Written(board), new Rules(Dealer.SPREAD, gravity, true)).query();
    }

    /**
     * One frame a board, with the move that was played on it. The last has none, nor has one that was shuffled. A
     * frame's {@code pair} is the number, from 1, of the next pair to leave, so a shuffle does not advance it.
     */
    static List<Json> frames(Line line) {
        List<Json> frames = new ArrayList<>();
        int pair = 1;
        for (int i = 0; i < line.boards().size(); i++) {
            Board board = line.boards().get(i);
            Action step = i < line.steps().size() ? line.steps().get(i) : null;
            frames.add(
                    of(board).put("pair", pair).put("move", step instanceof Move move ? legalMove(board, move) : null));
            if (step instanceof Move) {
                pair++;
            }
        }
        return frames;
    }
}
