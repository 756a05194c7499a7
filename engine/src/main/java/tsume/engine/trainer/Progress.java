package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tsume.engine.Day;
import tsume.engine.twist.Distances;

/** One kind of attempt, summed up by distance and by day. */
public final class Progress {
    /** Modes whose figures mean the same. Free play and graded practice have none. */
    public enum Kind {
        MATES,
        TIMED,
        WAYPOINT;

        boolean includes(Mode mode) {
            return switch (mode) {
                case TRAIN, STREAK, DRILL, REVIEW -> this == MATES;
                case TIMED -> this == TIMED;
                case WAYPOINT -> this == WAYPOINT;
                case FREE, LESSON, FASTEST -> false;
            };
        }
    }

    public record OnDay(Day day, Summary summary) {}

    public record AtDistance(int distance, Summary summary) {}

    private final Summary overall = new Summary();
    private final List<AtDistance> byDistance = new ArrayList<>();
    private final List<OnDay> byDay = new ArrayList<>();

    /**
     * @param attempts oldest first
     * @param dailyDistance the distance that {@link #byDay} follows, or 0 for all
     * @param dayOf the runner's date at an instant
     */
    public Progress(
            Distances toGoal, List<Attempt> attempts, Kind kind, int dailyDistance, Function<Double, Day> dayOf) {
        for (int distance = 0; distance <= toGoal.greatest(); distance++) {
            byDistance.add(new AtDistance(distance, new Summary()));
        }
        for (Attempt attempt : attempts) {
            if (kind.includes(attempt.mode())) {
                Solve solve = attempt.replay(toGoal);
                int distance = toGoal.of(attempt.start());
                overall.add(attempt, solve);
                byDistance.get(distance).summary().add(attempt, solve);
                if (dailyDistance == 0 || dailyDistance == distance) {
                    summaryOf(dayOf.apply(attempt.finishedAt())).add(attempt, solve);
                }
            }
        }
        byDistance.removeIf(row -> row.distance() == 0 || row.summary().attempts() == 0);
    }

    public Summary overall() {
        return overall;
    }

    public List<AtDistance> byDistance() {
        return List.copyOf(byDistance);
    }

    /** The last {@code most} days with an attempt, oldest first. */
    public List<OnDay> byDay(int most) {
        return List.copyOf(byDay.subList(Math.max(0, byDay.size() - most), byDay.size()));
    }

    private Summary summaryOf(Day day) {
        // Clocks that go back at midnight can return to a date; its attempts then count for the later one.
        if (byDay.isEmpty() || byDay.get(byDay.size() - 1).day().epochDay() < day.epochDay()) {
            byDay.add(new OnDay(day, new Summary()));
        }
        return byDay.get(byDay.size() - 1).summary();
    }
}
