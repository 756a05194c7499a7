package tsume.web.shisen;

import java.util.Optional;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.Ghost;

/** A race against a ghost. Once it is over, {@code margin} is the seconds between the two if both cleared the board. */
record RaceView(
        String code,
        int tiles,
        int ghostTilesLeft,
        ScoreView ghost,
        Optional<Outcome> outcome,
        Optional<Integer> margin) {
    enum Outcome {
        WON,
        TIED,
        LOST
    }

    static RaceView of(Ghost ghost, Game game, double now) {
        int lead = ghost.score().seconds() - game.score(now).seconds();
        boolean cleared = game.status() == Game.Status.WON;
        Outcome outcome = !cleared || lead < 0 ? Outcome.LOST : lead > 0 ? Outcome.WON : Outcome.TIED;
        return new RaceView(
                ghost.code(),
                ghost.splits().get(0).tilesLeft(),
                ghost.tilesLeft(game, now),
                ScoreView.of(ghost.score()),
                game.isOver() ? Optional.of(outcome) : Optional.empty(),
                cleared ? Optional.of(Math.abs(lead)) : Optional.empty());
    }
}
