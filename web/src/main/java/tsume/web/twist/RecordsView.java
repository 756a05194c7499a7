package tsume.web.twist;

import tsume.engine.Params;
import tsume.engine.trainer.Contest;
import tsume.engine.trainer.Grading;
import tsume.engine.trainer.Standings;
import tsume.engine.trainer.Times;
import tsume.engine.twist.Tempo;
import tsume.web.Json;

/** Best times, averages and longest streaks. */
final class RecordsView {
    private static final int RECENT_TIMES = 12;

    private RecordsView() {}

    static Json of(OpenPuzzle puzzle, Standings standings) {
        Contest contest = standings.contest();
        Json view = new Json()
                .put("mode", contest.mode())
                .put("depths", contest.depths())
                .put("pace", contest.pace())
                .put("waypoint", contest.waypoint().map(puzzle::format));
        String grading = contest.grading().orElse("");
        if (Grading.isLesson(grading)) {
            view.put("lesson", lessonName(puzzle, grading));
        } else if (!grading.isEmpty()) {
            view.put("tempo", TempoViewJson.of(TempoView.of(Tempo.parse(Params.parse(grading)))));
        }
        return contest.mode().isRace()
                ? view.put("times", times(standings.times(), true))
                : view.put("longestStreak", standings.longestStreak());
    }

    static Json lessonName(OpenPuzzle puzzle, String query) {
        LessonView.Name name = LessonView.Name.parse(puzzle, Params.parse(query));
        return new Json()
                .put("notation", name.method().notation())
                .put("anyColour", name.method().anyColour())
                .put("practised", name.practised());
    }

    static Json times(Times times, boolean withBestAverages) {
        return new Json()
                .put("count", times.count())
                .put("best", times.best())
                .put("ao5", times.average(5).map(RecordsView::time))
                .put("ao12", times.average(12).map(RecordsView::time))
                .put("bestAo5", withBestAverages ? times.bestAverage(5) : null)
                .put("bestAo12", withBestAverages ? times.bestAverage(12) : null)
                .putEach("latest", times.latest(RECENT_TIMES), RecordsView::time);
    }

    private static Object time(Double millis) {
        return millis < Times.DNF ? millis : "dnf";
    }
}
