package tsume.lab.shisen;

import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;

/** So many out of at least one trial. Its bounds are Wilson's 95% interval, which stays sound near 0 and 1. */
public record Rate(int count, int trials) {
    private static final double ERROR_RATE = 0.05;

    public double share() {
        return (double) count / trials;
    }

    public double low() {
        return count == 0 ? 0 : interval().getLowerBound();
    }

    public double high() {
        return count == trials ? 1 : interval().getUpperBound();
    }

    private Interval interval() {
        return BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(trials, count, ERROR_RATE);
    }
}
