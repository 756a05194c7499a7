package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.trainer.Attempt;
import tsume.engine.trainer.Category;
import tsume.engine.trainer.Grading;
import tsume.engine.trainer.Mode;
import tsume.engine.trainer.PersonalBests;
import tsume.engine.trainer.Records;
import tsume.engine.trainer.Statistics;
import tsume.engine.trainer.Summary;
import tsume.web.Host;

/**
 * The figures of one kind of attempt.
 *
 * @param topic the one that {@code days} follows, or empty text for all
 * @param logged how many attempts there are of any kind
 * @param firstMode where to earn figures of this kind
 */
record ProgressView(
        Statistics.Kind kind,
        String topic,
        int logged,
        Optional<Mode.Id> firstMode,
        List<Bests> records,
        Figures overall,
        List<OnTopic> topics,
        List<OnDay> days) {
    private static final int DAYS = 30;

    /** A race has {@code times}, and any other mode a longest streak. */
    record Bests(
            @Inline PageLink link, Optional<LessonView.Title> lesson, Optional<TimesView> times, int longestStreak) {
        static Bests of(OpenPuzzle open, PersonalBests bests) {
            Category category = bests.category();
            return new Bests(
                    PageLink.of(category.mode(), category.link(open.puzzle())),
                    category.grading().flatMap(query -> lessonOf(open, query)),
                    category.mode().rules().isRace()
                            ? Optional.of(TimesView.of(bests.times(), true))
                            : Optional.empty(),
                    bests.longestStreak());
        }
    }

    record Figures(int attempts, int accuracy, Optional<Double> millis, Optional<Double> thinkingMillis) {
        static Figures of(Summary summary) {
            return new Figures(
                    summary.attempts(), summary.accuracyPercent(), summary.millis(), summary.thinkingMillis());
        }
    }

    record OnTopic(@Inline Figures figures, String topic, Optional<LessonView.Title> lesson) {}

    record OnDay(@Inline Figures figures, Day day) {}

    static ProgressView of(OpenPuzzle open, List<Attempt> attempts, Statistics.Kind kind, String topic, Host host) {
        Statistics statistics = new Statistics(
                open.distances(), attempts, kind, topic, instant -> Day.at(instant, host.zoneMinutes(instant)));
        List<Bests> records = new ArrayList<>();
        for (PersonalBests bests : new Records(open.distances(), attempts, kind::includes).all()) {
            records.add(Bests.of(open, bests));
        }
        List<OnTopic> topics = new ArrayList<>();
        for (Statistics.TopicSummary row : statistics.byTopic()) {
            topics.add(new OnTopic(Figures.of(row.summary()), row.topic(), lessonOf(open, row.topic())));
        }
        List<OnDay> days = new ArrayList<>();
        for (Statistics.DaySummary row : statistics.byDay(DAYS)) {
            days.add(new OnDay(Figures.of(row.summary()), row.day()));
        }
        return new ProgressView(
                kind,
                topic,
                attempts.size(),
                kind.firstMode(open.tables()),
                records,
                Figures.of(statistics.overall()),
                topics,
                days);
    }

    private static Optional<LessonView.Title> lessonOf(OpenPuzzle open, String query) {
        return Grading.isLesson(query)
                ? Optional.of(LessonView.Title.parse(open, Params.parse(query)))
                : Optional.empty();
    }
}
