package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Game;
import tsume.engine.shisen.Gravity;
import tsume.engine.shisen.Score;
import tsume.engine.shisen.Setup;
import tsume.engine.shisen.Size;
import tsume.web.Json;

/** Describes a table for drawing. {@code view.ts} declares the result. */
final class GameView {
    private GameView() {}

    static Json of(Table table, double ticks) {
        Setup setup = table.setup();
        Game game = table.game();
        Board board = game.board();
        Score score = game.score(ticks);
        boolean practice = setup.rules().practice();
        return new Json()
                .put("query", setup.query())
                .put("preset", setup.preset())
                .put("day", setup.day())
                .put("practice", practice)
                .put("gravity", setup.rules().gravity() == Gravity.ON)
                .put("restartsAsPractice", !setup.again().equals(setup))
                .put("status", game.status())
                .put("width", board.size().width())
                .put("height", board.size().height())
                .put("columns", columnNames(board.size()))
                .put("kinds", kinds(board))
                .put("tilesLeft", board.tiles().size())
                .put("selected", game.selected())
                .put(
                        "hint",
                        game.hint()
                                .map(move -> List.of(move.first(), move.second()))
                                .orElse(List.of()))
                .put("clockMillis", game.clockMillis(ticks))
                .put("score", score(score))
                .put("hintsLeft", practice ? null : Game.HINTS - score.hints())
                .put("shufflesLeft", practice ? null : Game.SHUFFLES - score.shuffles())
                .put("canUndo", game.canUndo())
                .put("canRedo", game.canRedo())
                .put("record", setup.setsRecords() ? record(table, score) : null);
    }

    static Json score(Score score) {
        return new Json()
                .put("clock", score.clockSeconds())
                .put("penalty", score.penaltySeconds())
                .put("total", score.seconds())
                .put("hints", score.hints())
                .put("shuffles", score.shuffles());
    }

    private static Json record(Table table, Score score) {
        Optional<Integer> previous = table.previousBest().map(win -> win.score().seconds());
        boolean beaten =
                table.game().status() == Game.Status.WON && score.seconds() < previous.orElse(Integer.MAX_VALUE);
        return new Json()
                .put("best", beaten ? Optional.of(score.seconds()) : previous)
                .put("beaten", beaten)
                .put("streak", table.streak());
    }

    private static List<String> columnNames(Size size) {
        List<String> names = new ArrayList<>();
        for (int column = 1; column <= size.width(); column++) {
            names.add(Cell.columnName(column));
        }
        return names;
    }

    private static List<Integer> kinds(Board board) {
        List<Integer> kinds = new ArrayList<>();
        for (int[] row : board.rows()) {
            for (int kind : row) {
                kinds.add(kind);
            }
        }
        return kinds;
    }
}
