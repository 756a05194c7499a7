package tsume.web.shisen;

import tsume.engine.Text;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.LineOfPlay;
import tsume.engine.shisen.game.Setup;

/** A game as it is told to the coach. */
record Transcript(String query, String start, String actions) {
    static Transcript of(Setup setup, Game game) {
        return new Transcript(setup.query(), game.start().query(), Text.join(" ", game.actions()));
    }

    LineOfPlay line() {
        return Game.replay(Board.ofQuery(start), Setup.ofQuery(query).mode(), Action.parseAll(actions), 0)
                .line();
    }
}
