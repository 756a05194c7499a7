package tsume.engine.shisen.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tsume.engine.Day;
import tsume.engine.store.Store;

/** Best times and streaks. They are worked out from the wins and never stored, so they cannot disagree with them. */
public final class Records {
    private final List<Win> wins;
    private final Set<Integer> streakDays = new HashSet<>();

    private Records(List<Win> stored) {
        // A game that was copied to two devices can end on both. It counts once, and never with a second try's time.
        Map<GameId, Win> byGame = new LinkedHashMap<>();
        for (Win win : stored) {
            byGame.merge(
                    win.game(), win, (a, b) -> a.score().seconds() < b.score().seconds() ? b : a);
            if (win.game().beganOnItsDay()) {
                streakDays.add(Day.inKorea(win.game().startedAt()).epochDay());
            }
        }
        wins = new ArrayList<>(byGame.values());
        wins.sort((a, b) -> Double.compare(a.game().startedAt(), b.game().startedAt()));
    }

    public static Records in(Store store) {
        return new Records(store.all(Win.FORMAT));
    }

    /** The wins on a category, oldest first. */
    public List<Win> on(Category category) {
        List<Win> found = new ArrayList<>(wins);
        found.removeIf(win -> !win.setup().category().equals(Optional.of(category)));
        return found;
    }

    /** The best win on the category or the day that a setup competes for, which must {@link Setup#setsRecords set records}. */
    public Optional<Win> best(Setup setup) {
        Optional<Category> category = setup.category();
        Optional<Day> day = setup.day();
        Set<Setup> dealsWon = new HashSet<>();
        Win best = null;
        for (Win win : wins) {
            // Two devices that were merged may each have won the same deal.
            if (win.setup().category().equals(category)
                    && win.setup().day().equals(day)
                    && (category.isEmpty() ? !win.game().beganEarly() : dealsWon.add(win.setup()))) {
                best = best == null ? win : better(best, win);
            }
        }
        return Optional.ofNullable(best);
    }

    Optional<Win> winOf(GameId game) {
        return first(win -> win.game().equals(game));
    }

    /** The win that stands for a category's deal or a day's board. */
    Optional<Win> bestOnDeal(Setup setup) {
        return setup.day().isPresent() ? best(setup) : first(win -> win.setup().equals(setup));
    }

    /** The best win on each day's board that has one. */
    public List<Win> bestOfEachDay() {
        Map<Integer, Win> best = new LinkedHashMap<>();
        for (Win win : wins) {
            win.setup().day().ifPresent(day -> best.merge(day.epochDay(), win, Records::better));
        }
        return new ArrayList<>(best.values());
    }

    /** How many different traps of a grade were cleared. */
    public int trapsCleared(int grade) {
        Set<Setup> traps = new HashSet<>();
        for (Win win : wins) {
            if (win.setup().mode().equals(new GameMode.Trap(grade))) {
                traps.add(win.setup());
            }
        }
        return traps.size();
    }

    public Optional<Category> lastCategory() {
        Optional<Category> last = Optional.empty();
        for (int i = wins.size() - 1; i >= 0 && last.isEmpty(); i--) {
            last = wins.get(i).setup().category();
        }
        return last;
    }

    public boolean countsForStreak(Day day) {
        return streakDays.contains(day.epochDay());
    }

    /** The days in a row up to today, or up to yesterday while today's board can still be played. */
    public int streak(Day today) {
        return daysInARow(countsForStreak(today) ? today : today.plus(-1));
    }

    public int longestStreak() {
        int longest = 0;
        for (int day : streakDays) {
            if (!streakDays.contains(day + 1)) {
                longest = Math.max(longest, daysInARow(new Day(day)));
            }
        }
        return longest;
    }

    private int daysInARow(Day last) {
        int days = 0;
        while (countsForStreak(last.plus(-days))) {
            days++;
        }
        return days;
    }

    private Optional<Win> first(Predicate<Win> test) {
        for (Win win : wins) {
            if (test.test(win)) {
                return Optional.of(win);
            }
        }
        return Optional.empty();
    }

    /** A daily's time from its own day outranks any from another. */
    private static Win better(Win earlier, Win later) {
        if (earlier.game().beganOnItsDay() != later.game().beganOnItsDay()) {
            return earlier.game().beganOnItsDay() ? earlier : later;
        }
        return later.score().seconds() < earlier.score().seconds() ? later : earlier;
    }
}
