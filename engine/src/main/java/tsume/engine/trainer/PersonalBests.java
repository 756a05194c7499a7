package tsume.engine.trainer;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The times and the longest streak of one category. */
public final class PersonalBests {
    private record Streak(int lastRound, int length) {}

    private final Category category;
    private final Times times = new Times();

    /** By seed, since the runs of two tabs may interleave. */
    private final Map<String, Streak> streaks = new HashMap<>();

    private int longestStreak;
    private double best = Times.DNF;
    private Optional<Deal> beatenOn = Optional.empty();
    private double lastPlayedAt;

    PersonalBests(Category category) {
        this.category = category;
    }

    public Category category() {
        return category;
    }

    public Times times() {
        return times;
    }

    /** The most wins in a row in one run. */
    public int longestStreak() {
        return longestStreak;
    }

    /** Whether the best time was set on this deal, and beat an earlier one. */
    boolean wasBeatenOn(Deal deal) {
        return beatenOn.equals(Optional.of(deal));
    }

    double lastPlayedAt() {
        return lastPlayedAt;
    }

    void add(Attempt attempt, boolean won) {
        lastPlayedAt = attempt.finishedAt();
        times.add(won ? attempt.millis() : Times.DNF);
        if (won && attempt.millis() < best) {
            beatenOn = best < Times.DNF ? attempt.deal() : Optional.empty();
            best = attempt.millis();
        }
        String seed = attempt.seed().map(Object::toString).orElse("");
        int length = won ? lengthWith(attempt, streaks.getOrDefault(seed, new Streak(0, 0))) : 0;
        streaks.put(seed, new Streak(attempt.round(), length));
        longestStreak = Math.max(longestStreak, length);
    }

    private int lengthWith(Attempt won, Streak before) {
        // Without a seed to tell runs apart, the round still tells where a loss ends the run.
        if (won.seed().isEmpty() && category.mode().rules().endsAtFirstLoss()) {
            return won.round();
        }
        return won.round() == before.lastRound() + 1 ? before.length() + 1 : 1;
    }
}
