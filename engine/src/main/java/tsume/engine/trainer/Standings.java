package tsume.engine.trainer;

import java.util.List;
import java.util.Optional;
import tsume.engine.twist.Distances;

/** The times and the longest streak among the attempts that compete with a plan's. */
public final class Standings {
    private final Plan plan;
    private final String category;
    private final Optional<String> grading;
    private final Distances toGoal;
    private final Times times = new Times();
    private int lastRound;
    private int streak;
    private int longestStreak;
    private boolean justBeaten;

    Standings(Plan plan, Distances toGoal, List<Attempt> attempts) {
        this.plan = plan;
        this.toGoal = toGoal;
        category = plan.category();
        grading = plan.grading().map(Grading::query);
        attempts.forEach(this::add);
    }

    public Times times() {
        return times;
    }

    /** The most wins in a row in one run. */
    public int longestStreak() {
        return longestStreak;
    }

    /** Whether the latest attempt beat an earlier best time. */
    public boolean justBeaten() {
        return justBeaten;
    }

    void addNew(Attempt attempt) {
        double before = times.best().orElse(0.0);
        add(attempt);
        justBeaten = times.best().orElse(0.0) < before;
    }

    private void add(Attempt attempt) {
        if (attempt.mode() == plan.mode()
                && attempt.category().equals(category)
                && attempt.waypoint().equals(plan.waypoint())
                && attempt.ruling().map(Ruling::grading).equals(grading)) {
            boolean won = attempt.result(toGoal).won();
            times.add(won ? attempt.millis() : Times.DNF);
            streak = won ? streakWith(attempt) : 0;
            lastRound = attempt.round();
            longestStreak = Math.max(longestStreak, streak);
        }
    }

    /** Where a loss ends the run, the round tells, whatever other tabs have logged in between. */
    private int streakWith(Attempt won) {
        if (plan.mode() == Mode.STREAK) {
            return won.round();
        }
        return won.round() == lastRound + 1 ? streak + 1 : 1;
    }
}
