package tsume.engine.trainer;

import java.util.List;
import tsume.engine.twist.Distances;

/** The times and the longest streak among the attempts that compete with a plan's. */
public final class Standings {
    private final Plan plan;
    private final String category;
    private final Distances toGoal;
    private final Times times = new Times();
    private int longestStreak;
    private boolean justBeaten;

    Standings(Plan plan, Distances toGoal, List<Attempt> attempts) {
        this.plan = plan;
        this.toGoal = toGoal;
        category = plan.category();
        attempts.forEach(this::add);
    }

    public Times times() {
        return times;
    }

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
                && attempt.waypoint().equals(plan.waypoint())) {
            boolean won = attempt.replay(toGoal).outcome() == Solve.Outcome.WON;
            times.add(won ? attempt.millis() : Times.DNF);
            longestStreak = Math.max(longestStreak, won ? attempt.round() : 0);
        }
    }
}
