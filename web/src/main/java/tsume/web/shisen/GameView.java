package tsume.web.shisen;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.game.ActionLog;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.LevelWin;
import tsume.engine.shisen.game.RaceCode;
import tsume.engine.shisen.game.RecordStatus;
import tsume.engine.shisen.game.Setup;

/** The game on screen. {@code hintsLeft} and {@code shufflesLeft} are empty where there is no limit. */
record GameView(
        @Inline BoardView board,
        @Inline GameName name,
        Map<Integer, String> names,
        int bends,
        boolean coached,
        int hintSeconds,
        boolean restartsAsPractice,
        Game.Status status,
        Optional<Game.Loss> loss,
        boolean untouched,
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
        boolean raceable,
        boolean canUndo,
        boolean canRedo,
        Optional<Best> record,
        Optional<Stars> stars,
        Optional<RaceView> race,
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

    record Stars(int count, boolean inPar, boolean unaided) {
        static Stars of(LevelWin win) {
            return new Stars(win.stars(), win.inPar(), win.unaided());
        }
    }

    static GameView of(OpenGame openGame, double ticks, Optional<Question> question, GameEvent event) {
        Setup setup = openGame.setup();
        Game game = openGame.game();
        Board board = game.board();
        ActionLog log = game.log();
        // A review of a timed game in play would show its board with the clock stopped.
        boolean unhurried = setup.mode().coached() && setup.mode().limitSeconds() == 0;
        boolean reviewable = (game.isOver() || unhurried) && !game.start().isCleared();
        return new GameView(
                openGame.boardView(),
                openGame.name(),
                setup.names().byFace(),
                setup.rules().bends(),
                setup.mode().coached(),
                setup.mode().hintSeconds(),
                !setup.again().equals(setup),
                game.status(),
                game.loss(),
                log.actions().isEmpty(),
                board.tileCount(),
                log.streak(game.clockMillis(ticks)),
                game.selected(),
                game.hint().map(move -> List.of(move.first(), move.second())).orElse(List.of()),
                game.clockMillis(ticks),
                ScoreView.of(openGame.score()),
                game.hintsLeft(),
                game.shufflesLeft(),
                openGame.coaching().outlook(),
                reviewable,
                RaceCode.isRaceable(setup, game),
                game.canUndo(),
                game.canRedo(),
                openGame.record().map(Best::of),
                LevelWin.of(openGame.id(), game).map(Stars::of),
                openGame.rival().map(ghost -> RaceView.of(ghost, game, ticks)),
                question,
                event);
    }
}
