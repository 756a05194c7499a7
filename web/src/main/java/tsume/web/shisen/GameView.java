package tsume.web.shisen;

import java.util.List;
import java.util.Optional;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Gravity;
import tsume.engine.shisen.game.Game;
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
        Score score = game.score(ticks);
        boolean practice = setup.rules().practice();
        boolean coached = practice || setup.rules().suddenDeath();
        return BoardView.of(board)
                .put("query", setup.query())
                .put("preset", setup.preset())
                .put("day", setup.day())
                .put("practice", practice)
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
                .put("score", score(score))
                .put("hintsLeft", game.hintsLeft())
                .put("shufflesLeft", game.shufflesLeft())
                .put("trap", setup.rules().suddenDeath() ? trap(setup.rules().trapGrade()) : null)
                .put("position", coached ? board : null)
                .put("outlook", table.outlook())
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

    private static Json trap(int grade) {
        return new Json().put("grade", grade).put("nextGrade", Math.min(grade + 1, Traps.GRADES));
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
}
