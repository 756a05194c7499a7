package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.List;
import java.util.Optional;
import tsume.engine.trainer.Times;

/** Best times and averages. {@code latest} has the newest first. */
record TimesView(
        int count,
        Optional<Double> best,
        Optional<SolveTime> ao5,
        Optional<SolveTime> ao12,
        Optional<Double> bestAo5,
        Optional<Double> bestAo12,
        List<SolveTime> latest) {
    private static final int RECENT_TIMES = 12;

    /** A DNF has no milliseconds. */
    record SolveTime(Optional<Double> millis) {
        static SolveTime of(double millis) {
            return new SolveTime(millis < Times.DNF ? Optional.of(millis) : Optional.empty());
        }
    }

    static TimesView of(Times times, boolean withBestAverages) {
        return new TimesView(
                times.count(),
                times.best(),
                times.average(5).map(SolveTime::of),
                times.average(12).map(SolveTime::of),
                withBestAverages ? times.bestAverage(5) : Optional.empty(),
                withBestAverages ? times.bestAverage(12) : Optional.empty(),
                map(times.latest(RECENT_TIMES), SolveTime::of));
    }
}
