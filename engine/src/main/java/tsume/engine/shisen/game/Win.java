package tsume.engine.shisen.game;

import java.util.List;
import java.util.Optional;
import tsume.engine.Day;
import tsume.engine.Text;
import tsume.engine.store.Fields;
import tsume.engine.store.Format;

/**
 * A cleared preset, daily board or trap.
 *
 * @param startedAt milliseconds since 1970
 */
public record Win(Setup setup, double startedAt, Score score) {
    public static final Format<Win> FORMAT = new Format<>("shisen-win", Win::write, Win::read);

    /** The same for one win on any device, so importing it twice adds it once. */
    public String id() {
        return (long) startedAt + "-"
                + Integer.toHexString(Text.join("|", write()).hashCode());
    }

    /** Whether this is a daily board begun on its own day in Korea. When it ended does not matter. */
    public boolean countsForStreak() {
        return setup.day().equals(Optional.of(Day.inKorea(startedAt)));
    }

    private List<Object> write() {
        return List.of(setup.query(), startedAt, score.clockSeconds(), score.hints(), score.shuffles());
    }

    private static Win read(Fields fields) {
        Setup setup = Setup.ofQuery(fields.text());
        double startedAt = fields.millis();
        Score score = new Score(fields.number(), fields.number(), fields.number());
        if (!setup.keepsWins() || score.hints() > Game.HINTS || score.shuffles() > Game.SHUFFLES) {
            throw new IllegalArgumentException("Not a standard game");
        }
        return new Win(setup, startedAt, score);
    }
}
