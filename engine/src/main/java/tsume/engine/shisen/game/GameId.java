package tsume.engine.shisen.game;

import java.util.Optional;
import tsume.engine.Day;

/**
 * Tells one game from every other, in any tab and on any device.
 *
 * @param startedAt milliseconds since 1970
 */
public record GameId(Setup setup, double startedAt) {
    /** Whether this is a daily board begun on its own day in Korea. When it ended does not matter. */
    public boolean beganOnItsDay() {
        return setup.day().equals(Optional.of(Day.inKorea(startedAt)));
    }

    /** Whether this is a daily board begun before its day. */
    public boolean beganEarly() {
        return setup.isAfter(Day.inKorea(startedAt));
    }
}
