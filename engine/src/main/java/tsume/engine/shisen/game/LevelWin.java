package tsume.engine.shisen.game;

import java.util.List;
import java.util.Optional;
import tsume.engine.store.Fields;
import tsume.engine.store.Format;

/**
 * A cleared level of the campaign.
 *
 * @param startedAt milliseconds since 1970
 * @param seconds with the hint penalty
 * @param unaided with no hint, shuffle or undo
 */
public record LevelWin(int number, double startedAt, int seconds, boolean inPar, boolean unaided) {
    public static final Format<LevelWin> FORMAT = new Format<>("shisen-level", LevelWin::write, LevelWin::read);

    /** Empty unless the game is a level, and won. */
    public static Optional<LevelWin> of(GameId id, Game game) {
        return id.setup()
                .level()
                .filter(level -> game.status() == Game.Status.WON)
                .map(level -> {
                    int seconds = game.score(0).seconds();
                    return new LevelWin(
                            level.number(),
                            id.startedAt(),
                            seconds,
                            seconds <= level.parSeconds(),
                            game.log().isUnaided());
                });
    }

    public int stars() {
        return 1 + (inPar ? 1 : 0) + (unaided ? 1 : 0);
    }

    /** The same for one win on any device, so importing it twice adds it once. */
    public String id() {
        return number + "-" + (long) startedAt;
    }

    private List<Object> write() {
        return List.of(number, startedAt, seconds, inPar ? 1 : 0, unaided ? 1 : 0);
    }

    private static LevelWin read(Fields fields) {
        return new LevelWin(
                fields.number(), fields.millis(), fields.number(), fields.number() > 0, fields.number() > 0);
    }
}
