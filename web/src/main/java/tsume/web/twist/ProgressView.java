package tsume.web.twist;

import static tsume.web.twist.Lists.map;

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
        Summary overall,
        List<OnTopic> topics,
        List<Statistics.DaySummary> days) {
    private static final int DAYS = 30;

    /** A race has {@code times}, and any other mode a longest streak. */
    record Bests(
            @Inline PageLink link, Optional<LessonView.Title> lesson, Optional<TimesView> times, int longestStreak) {
        static Bests of(OpenPuzzle open, PersonalBests bests) {
            Category category = bests.category();
            boolean race = category.mode().rules().isRace();
            return new Bests(
                    PageLink.of(category.mode(), category.link(open.puzzle())),
                    category.grading().flatMap(query -> lessonOf(open, query)),
                    race ? Optional.of(TimesView.of(bests.times(), true)) : Optional.empty(),
                    bests.longestStreak());
        }
    }

    record OnTopic(@Inline Summary summary, String topic, Optional<LessonView.Title> lesson) {}

    static ProgressView of(OpenPuzzle open, List<Attempt> attempts, Statistics.Kind kind, String topic, Host host) {
        Statistics statistics = new Statistics(
                open.distances(), attempts, kind, topic, instant -> Day.at(instant, host.zoneMinutes(instant)));
        Records records = new Records(open.distances(), attempts, kind::includes);
        return new ProgressView(
                kind,
                topic,
                attempts.size(),
                kind.firstMode(open.tables()),
                map(records.all(), bests -> Bests.of(open, bests)),
                statistics.overall(),
                map(statistics.byTopic(), row -> new OnTopic(row.summary(), row.topic(), lessonOf(open, row.topic()))),
                statistics.byDay(DAYS));
    }

    private static Optional<LessonView.Title> lessonOf(OpenPuzzle open, String query) {
        return Grading.isLesson(query)
                ? Optional.of(LessonView.Title.parse(open, Params.parse(query)))
                : Optional.empty();
    }
}
