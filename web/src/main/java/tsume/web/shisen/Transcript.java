package tsume.web.shisen;

import tsume.engine.Text;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.LineOfPlay;
import tsume.engine.shisen.game.Setup;

/** A game as it is told to the coach. */
record Transcript(String query, Board start, String actions) {
    static Transcript of(Setup setup, Game game) {
        return new Transcript(setup.query(), game.start(), Text.join(" ", game.actions()));
    }

    LineOfPlay line() {
        return Game.replay(start, Setup.ofQuery(query).rules(), Action.parseAll(actions), 0)
                .line();
    }
}
