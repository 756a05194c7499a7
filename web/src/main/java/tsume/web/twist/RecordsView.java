package tsume.web.twist;

import tsume.engine.Params;
import tsume.engine.trainer.Category;
import tsume.engine.trainer.Grading;
import tsume.engine.trainer.PersonalBests;
import tsume.engine.trainer.Times;
import tsume.engine.twist.Tempo;
import tsume.web.Json;

/** Best times, averages and longest streaks. */
final class RecordsView {
    private static final int RECENT_TIMES = 12;

    private RecordsView() {}

    static Json of(OpenPuzzle puzzle, PersonalBests bests) {
        Category category = bests.category();
        Params options = new Params(category.link(puzzle.puzzle()));
        Json view = new Json()
                .put("mode", category.mode())
                .put("depths", options.get("from", options.get("depth")))
                .put("pace", options.get("pace"))
                .put("waypoint", category.waypoint().map(puzzle::format));
        String grading = category.grading().orElse("");
        if (Grading.isLesson(grading)) {
            view.put("lesson", lessonName(puzzle, grading));
        } else if (!grading.isEmpty()) {
            view.put("tempo", TempoViewJson.of(TempoView.of(Tempo.parse(Params.parse(grading)))));
        }
        return category.mode().rules().isRace()
                ? view.put("times", times(bests.times(), true))
                : view.put("longestStreak", bests.longestStreak());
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
