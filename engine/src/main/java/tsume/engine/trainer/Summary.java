package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Accuracy and typical times over some attempts. Times are medians of the solved ones, so a break skews none. */
public final class Summary {
    private final List<Double> times = new ArrayList<>();
    private final List<Double> thinkingTimes = new ArrayList<>();
    private int attempts;
    private int clean;

    void add(Attempt attempt, Result result) {
        attempts++;
        clean += result.isClean() ? 1 : 0;
        if (result.won()) {
            times.add(attempt.millis());
            thinkingTimes.add(attempt.thinkingMillis());
        }
    }

    public int attempts() {
        return attempts;
    }

    /** The share of attempts solved with no mistake, rounded. */
    public int accuracyPercent() {
        return attempts == 0 ? 0 : (200 * clean + attempts) / (2 * attempts);
    }

    public Optional<Double> millis() {
        return median(times);
    }

    public Optional<Double> thinkingMillis() {
        return median(thinkingTimes);
    }

    private static Optional<Double> median(List<Double> values) {
        if (values.isEmpty()) {
            return Optional.empty();
        }
        values.sort(Comparator.naturalOrder());
        return Optional.of((values.get((values.size() - 1) / 2) + values.get(values.size() / 2)) / 2);
    }
}
