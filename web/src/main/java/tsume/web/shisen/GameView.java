package tsume.web.shisen;

import java.util.List;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Gravity;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.RecordStatus;
import tsume.engine.shisen.game.Score;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.solver.Traps;
import tsume.web.Json;

/** Describes a table for drawing. {@code view.ts} declares the result. */
final class GameView {
    private GameView() {}

    static Json of(Table table, double ticks) {
        Setup setup = table.setup();
        Game game = table.game();
        Board board = game.board();
        return withName(BoardView.of(board), setup)
                .put("gravity", setup.rules().gravity() == Gravity.ON)
                .put("restartsAsPractice", !setup.again().equals(setup))
                .put("status", game.status())
                .put("tilesLeft", board.tiles().size())
                .put("selected", game.selected())
                .put(
                        "hint",
                        game.hint()
                                .map(move -> List.of(move.first(), move.second()))
                                .orElse(List.of()))
                .put("clockMillis", game.clockMillis(ticks))
                .put("score", score(table.score()))
                .put("hintsLeft", game.hintsLeft())
                .put("shufflesLeft", game.shufflesLeft())
                .put("outlook", table.coaching().outlook())
                // A review of a timed game in play would show its board with the clock stopped.
                .put(
                        "reviewable",
                        (game.isOver() || setup.rules().practice())
                                && !game.start().isCleared())
                .put("canUndo", game.canUndo())
                .put("canRedo", game.canRedo())
                .put("record", table.record().map(GameView::record));
    }

    /** Adds what a game's title and address are made from. */
    static Json withName(Json json, Setup setup) {
        return json.put("query", setup.query())
                .put("preset", setup.preset())
                .put("day", setup.day())
                .put("practice", setup.rules().practice())
                .put("trap", setup.rules().suddenDeath() ? trap(setup.rules().trapGrade()) : null);
    }

    static Json score(Score score) {
        return new Json()
                .put("clock", score.clockSeconds())
                .put("penalty", score.penaltySeconds())
                .put("total", score.seconds())
                .put("hints", score.hints())
                .put("shuffles", score.shuffles());
    }

    private static Json trap(int grade) {
        return new Json().put("grade", grade).put("nextGrade", Math.min(grade + 1, Traps.GRADES));
    }

    private static Json record(RecordStatus record) {
        return new Json()
                .put("best", record.best().map(win -> win.score().seconds()))
                .put("beaten", record.isBest())
                .put("exclusion", record.exclusion())
                .put("streak", record.streak());
    }
}
