package tsume.engine.shisen.game;

import java.util.List;
import tsume.engine.store.Fields;
import tsume.engine.store.Format;

/** A cleared game of a {@link Category}, daily board or trap. */
public record Win(GameId game, Score score) {
    public static final Format<Win> FORMAT = new Format<>("shisen-win", Win::write, Win::read);

    /** The same for one win on any device, so importing it twice adds it once. */
    public String id() {
        return (long) game.startedAt() + "-" + Integer.toHexString(Fields.hash(write()));
    }

    public Setup setup() {
        return game.setup();
    }

    private List<Object> write() {
        return List.of(setup().query(), game.startedAt(), score.clockSeconds(), score.hints(), score.shuffles());
    }

    private static Win read(Fields fields) {
        Setup setup = Setup.ofQuery(fields.text());
        double startedAt = fields.millis();
        Score score = new Score(fields.number(), fields.number(), fields.number());
        if (!setup.keepsWins() || score.hints() > Game.HINTS || score.shuffles() > Game.SHUFFLES) {
            throw new IllegalArgumentException("Not a standard game");
        }
        return new Win(new GameId(setup, startedAt), score);
    }
}
