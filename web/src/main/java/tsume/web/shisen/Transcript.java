package tsume.web.shisen;

import tsume.engine.shisen.Board;
import tsume.engine.shisen.game.ActionLog;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.LineOfPlay;
import tsume.engine.shisen.game.Setup;

/** A game as it is told to the coach. */
record Transcript(String query, String start, String actions, String times) {
    static Transcript of(Setup setup, Game game) {
        ActionLog log = game.log();
        return new Transcript(setup.query(), game.start().query(), log.actionsText(), log.timesText());
    }

    LineOfPlay line() {
        return Game.replay(Board.ofQuery(start), Setup.ofQuery(query).mode(), ActionLog.parse(actions, times), 0)
                .line();
    }
}
