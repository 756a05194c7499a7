package tsume.engine.shisen.game;

import java.util.List;

/** Someone's won game, to race against. */
public record Ghost(String code, List<Split> splits, Score score) {
    /** Where a game stood. Its time counts the hint penalty, so whoever is ahead at the end has the better score. */
    public record Split(double millis, int tilesLeft) {
        static Split of(Game game, double now) {
            return new Split(
                    game.clockMillis(now) + 1000.0 * game.score(now).penaltySeconds(),
                    game.board().tileCount());
        }
    }

    /** Checks a {@link RaceCode} by replay. A practice game takes those of the game that it practises. */
    public static Ghost of(Setup setup, String code) {
        return RaceCode.read(setup, code);
    }

    /** How many tiles it had left at the time that a game has reached. */
    public int tilesLeft(Game game, double now) {
        double millis = Split.of(game, now).millis();
        int reached = splits.size() - 1;
        while (splits.get(reached).millis() > millis) {
            reached--;
        }
        return splits.get(reached).tilesLeft();
    }
}
