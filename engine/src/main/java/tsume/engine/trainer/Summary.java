package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Accuracy and typical times over some attempts. Times are medians of the solved ones, so a break skews none.
 *
 * @param accuracy the percentage of attempts solved with no mistake, rounded
 */
public record Summary(int attempts, int accuracy, Optional<Double> millis, Optional<Double> thinkingMillis) {
    static final class Builder {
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

        Summary build() {
            int accuracy = attempts == 0 ? 0 : (200 * clean + attempts) / (2 * attempts);
            return new Summary(attempts, accuracy, median(times), median(thinkingTimes));
        }
    }

    private static Optional<Double> median(List<Double> values) {
        if (values.isEmpty()) {
            return Optional.empty();
        }
        values.sort(Comparator.naturalOrder());
        return Optional.of((values.get((values.size() - 1) / 2) + values.get(values.size() / 2)) / 2);
    }
}
