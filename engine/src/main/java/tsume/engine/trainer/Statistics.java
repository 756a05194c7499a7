package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tsume.engine.Day;
import tsume.engine.twist.table.Distances;

/** One kind of attempt, summed up by topic and by day. A topic is a lesson's query, or else a distance. */
public final class Statistics {
    /** Modes whose figures mean the same. Free play has none. */
    public enum Kind {
        MATES,
        TIMED,
        WAYPOINT,
        LESSON,
        FASTEST;

        /** That of the last attempt which has one. */
        public static Kind lastPlayed(List<Attempt> attempts) {
            Optional<Kind> kind = Optional.empty();
            for (int i = attempts.size() - 1; i >= 0 && kind.isEmpty(); i--) {
                kind = of(attempts.get(i));
            }
            return kind.orElse(MATES);
        }

        public boolean includes(Attempt attempt) {
            return of(attempt).orElse(null) == this;
        }

        /** The first mode that adds to these figures, if the puzzle has one. */
        public Optional<Mode.Id> firstMode(PuzzleTables tables) {
            List<Mode.Id> modes = Mode.offeredFor(tables);
            modes.removeIf(mode -> mode.rules().kind().orElse(null) != this);
            return modes.isEmpty() ? Optional.empty() : Optional.of(modes.get(0));
        }

        /** The review of a graded mistake counts with the mode in which that was made. */
        private static Optional<Kind> of(Attempt attempt) {
            if (attempt.grade()
                    .filter(grade -> Exercise.isNamedBy(grade.grading()))
                    .isPresent()) {
                return Optional.empty();
            }
            return attempt.grade().isPresent() && !attempt.mode().rules().needsGrading()
                    ? Optional.of(Grading.isLesson(attempt.grade().get().grading()) ? LESSON : FASTEST)
                    : attempt.mode().rules().kind();
        }
    }

    public record DaySummary(Day day, Summary summary) {}

    public record TopicSummary(String topic, Summary summary) {}

    private record OpenDay(Day day, Summary.Builder summary) {}

    private final Summary.Builder overall = new Summary.Builder();
    private final Map<String, Summary.Builder> byTopic = new HashMap<>();
    private final List<OpenDay> byDay = new ArrayList<>();

    /**
     * @param attempts oldest first
     * @param dailyTopic the topic that {@link #byDay} follows, or empty text for all
     * @param dayOf the runner's date at an instant
     */
    public Statistics(
            Distances toGoal, List<Attempt> attempts, Kind kind, String dailyTopic, Function<Double, Day> dayOf) {
        for (Attempt attempt : attempts) {
            if (kind.includes(attempt)) {
                Result result = attempt.result(toGoal);
                String topic = kind == Kind.LESSON
                        ? attempt.grade().orElseThrow().grading()
                        : Integer.toString(toGoal.of(attempt.start()));
                overall.add(attempt, result);
                byTopic.computeIfAbsent(topic, first -> new Summary.Builder()).add(attempt, result);
                if (dailyTopic.isEmpty() || dailyTopic.equals(topic)) {
                    summaryOf(dayOf.apply(attempt.finishedAt())).add(attempt, result);
                }
            }
        }
    }

    public Summary overall() {
        return overall.build();
    }

    /** Shorter names first, which puts distances in order and keeps a method's stages together. */
    public List<TopicSummary> byTopic() {
        List<TopicSummary> rows = new ArrayList<>();
        byTopic.forEach((topic, summary) -> rows.add(new TopicSummary(topic, summary.build())));
        rows.sort((a, b) -> {
            int longer = a.topic().length() - b.topic().length();
            return longer != 0 ? longer : a.topic().compareTo(b.topic());
        });
        return rows;
    }

    /** The last {@code most} days with an attempt, oldest first. */
    public List<DaySummary> byDay(int most) {
        List<DaySummary> days = new ArrayList<>();
        for (OpenDay open : byDay.subList(Math.max(0, byDay.size() - most), byDay.size())) {
            days.add(new DaySummary(open.day(), open.summary().build()));
        }
        return days;
    }

    private Summary.Builder summaryOf(Day day) {
        // Clocks that go back at midnight can return to a date; its attempts then count for the later one.
        if (byDay.isEmpty() || byDay.get(byDay.size() - 1).day().epochDay() < day.epochDay()) {
            byDay.add(new OpenDay(day, new Summary.Builder()));
        }
        return byDay.get(byDay.size() - 1).summary();
    }
}
