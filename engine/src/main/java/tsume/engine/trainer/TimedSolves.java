package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.method.PlayerModel;
import tsume.engine.twist.model.Position;

/** A player's latest finished solves against the clock, beside what the course would have made of the same starts. */
public final class TimedSolves {
    private static final int LATEST = 20;

    /** Mean turns, and the mean time that they take at the player's own pace. */
    public record Pace(double turns, double millis) {}

    /**
     * Looking lasts until the first turn. The rest of the time is shared evenly among the turns, and those beyond what the
     * player's knowledge allows are wasted.
     */
    public record Split(
            int solves,
            Pace own,
            Pace allowed,
            Pace optimum,
            double lookingMillis,
            double turningMillis,
            double wastedMillis) {}

    private final Course course;
    private final List<Attempt> attempts = new ArrayList<>();

    TimedSolves(Course course) {
        this.course = course;
    }

    void add(Attempt attempt) {
        attempts.add(attempt);
    }

    /** Of the latest solves. Empty if there are none. */
    public Optional<Split> split(List<Position> known) {
        return split(solved(LATEST), known);
    }

    /** Of the last solve alone. */
    public Optional<Split> lastSplit(List<Position> known) {
        return split(solved(1), known);
    }

    /** The turns that each case would have saved in the latest solves, by the pieces of its drawn position. */
    public Map<String, Integer> savings() {
        Map<String, Integer> savings = new HashMap<>();
        for (Attempt solve : solved(LATEST)) {
            MissedShortcut.chancesIn(course, solve.start(), solve.turns())
                    .forEach(chance ->
                            savings.merge(course.drawn(chance.position()).pieces(), chance.saving(), Integer::sum));
        }
        return savings;
    }

    private List<Attempt> solved(int most) {
        List<Attempt> solved = new ArrayList<>();
        for (int index = attempts.size() - 1; index >= 0 && solved.size() < most; index--) {
            Attempt attempt = attempts.get(index);
            if (!attempt.turns().isEmpty() && attempt.result(course.distances()).won()) {
                solved.add(attempt);
            }
        }
        return solved;
    }

    private Optional<Split> split(List<Attempt> solves, List<Position> known) {
        if (solves.isEmpty()) {
            return Optional.empty();
        }
        PlayerModel.Price price = course.player().knowing(known);
        double turns = 0;
        double allowed = 0;
        double optimum = 0;
        double looking = 0;
        double turning = 0;
        for (Attempt solve : solves) {
            turns += solve.turns().size();
            allowed += price.turnsFrom(solve.start());
            optimum += course.distances().of(solve.start());
            looking += solve.thinkingMillis();
            turning += solve.turningMillis();
        }
        int count = solves.size();
        double perTurn = turning / turns;
        double wasted = perTurn * Math.max(0, turns - allowed);
        return Optional.of(new Split(
                count,
                new Pace(turns / count, (looking + turning) / count),
                new Pace(allowed / count, (looking + perTurn * allowed) / count),
                new Pace(optimum / count, (looking + perTurn * optimum) / count),
                looking / count,
                (turning - wasted) / count,
                wasted / count));
    }
}
