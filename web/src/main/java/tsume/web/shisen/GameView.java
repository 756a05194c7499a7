package tsume.web.shisen;

import java.util.List;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Slide;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.RecordStatus;
import tsume.engine.shisen.game.Setup;

/** The game on screen. {@code hintsLeft} and {@code shufflesLeft} are empty where there is no limit. */
record GameView(
        @Inline BoardView board,
        @Inline GameName name,
        boolean gravity,
        boolean restartsAsPractice,
        Game.Status status,
        int tilesLeft,
        int streak,
        Optional<Cell> selected,
        List<Cell> hint,
        double clockMillis,
        ScoreView score,
        Optional<Integer> hintsLeft,
        Optional<Integer> shufflesLeft,
        Optional<Outlook> outlook,
        boolean reviewable,
        boolean canUndo,
        boolean canRedo,
        Optional<Best> record,
        Optional<Question> question,
        GameEvent event) {
    record Best(Optional<Integer> best, boolean beaten, Optional<RecordStatus.Exclusion> exclusion, int streak) {
        static Best of(RecordStatus record) {
            return new Best(
                    record.best().map(win -> win.score().seconds()),
                    record.isBest(),
                    record.exclusion(),
                    record.streak());
        }
    }

    static GameView of(OpenGame openGame, double ticks, Optional<Question> question, GameEvent event) {
        Setup setup = openGame.setup();
        Game game = openGame.game();
        Board board = game.board();
        // A review of a timed game in play would show its board with the clock stopped.
        boolean reviewable =
                (game.isOver() || setup.mode().practice()) && !game.start().isCleared();
        return new GameView(
                BoardView.of(board),
                GameName.of(setup, board),
                setup.rules().slide() == Slide.DOWN,
                !setup.again().equals(setup),
                game.status(),
                board.tiles().size(),
                game.log().streak(game.clockMillis(ticks)),
                game.selected(),
                game.hint().map(move -> List.of(move.first(), move.second())).orElse(List.of()),
                game.clockMillis(ticks),
                ScoreView.of(openGame.score()),
                game.hintsLeft(),
                game.shufflesLeft(),
                openGame.coaching().outlook(),
                reviewable,
                game.canUndo(),
                game.canRedo(),
                openGame.record().map(Best::of),
                question,
                event);
    }
}
