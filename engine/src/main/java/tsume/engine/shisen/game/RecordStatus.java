package tsume.engine.shisen.game;

import java.util.Optional;
import tsume.engine.Day;
import tsume.engine.store.Store;

/**
 * How one game of a category or a day stands to the records.
 *
 * @param win this game's own, once it is filed
 * @param exclusion why the game cannot take the record, if it cannot
 * @param streak the days in a row, for a daily
 */
public record RecordStatus(Optional<Win> best, Optional<Win> win, Optional<Exclusion> exclusion, int streak) {
    public enum Exclusion {
        /** The deal was played before. */
        SEEN,
        /** The daily was begun before its day. */
        EARLY,
        /** The daily was cleared on its own day, and this is a later go. It is filed, but that day's time stands. */
        LATE
    }

    /** The game's setup must {@link Setup#setsRecords set records}. */
    public static RecordStatus of(GameId game, Store store, Day today) {
        Records records = Records.in(store);
        Setup setup = game.setup();
        Optional<Win> win = records.winOf(game);
        Exclusion exclusion = null;
        if (game.beganEarly()) {
            exclusion = Exclusion.EARLY;
        } else if (setup.day().isPresent()) {
            exclusion =
                    !game.beganOnItsDay() && records.countsForStreak(setup.day().get()) ? Exclusion.LATE : null;
        } else if (win.isEmpty()
                && (new SeenDeals(store).contains(setup)
                        || records.bestOnDeal(setup).isPresent())) {
            exclusion = Exclusion.SEEN;
        }
        int streak = setup.day().isPresent() ? records.streak(today) : 0;
        return new RecordStatus(records.best(setup), win, Optional.ofNullable(exclusion), streak);
    }

    /** Whether clearing the board now would add a win. */
    public boolean awaitsWin() {
        return win.isEmpty() && exclusion.orElse(Exclusion.LATE) == Exclusion.LATE;
    }

    public boolean isBest() {
        return win.isPresent() && win.equals(best);
    }
}
