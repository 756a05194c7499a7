package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A series of solve times in milliseconds, averaged as cubers do. */
public final class Times {
    /** Did not finish: worse than any time. */
    public static final double DNF = Double.POSITIVE_INFINITY;

    private final List<Double> times = new ArrayList<>();

    public void add(double millis) {
        times.add(millis);
    }

    public int count() {
        return times.size();
    }

    /** Up to {@code most} times, newest first. */
    public List<Double> latest(int most) {
        List<Double> latest = new ArrayList<>();
        for (int i = times.size() - 1; i >= 0 && latest.size() < most; i--) {
            latest.add(times.get(i));
        }
        return latest;
    }

    public Optional<Double> best() {
        double best = DNF;
        for (double time : times) {
            best = Math.min(best, time);
        }
        return best < DNF ? Optional.of(best) : Optional.empty();
    }

    /** The mean of the last {@code size} times without their best and worst. Two unfinished solves make it a DNF. */
    public Optional<Double> average(int size) {
        return times.size() < size ? Optional.empty() : Optional.of(averageEndingAt(times.size(), size));
    }

    public Optional<Double> bestAverage(int size) {
        Times averages = new Times();
        for (int end = size; end <= times.size(); end++) {
            averages.add(averageEndingAt(end, size));
        }
        return averages.best();
    }

    private double averageEndingAt(int end, int size) {
        List<Double> window = new ArrayList<>(times.subList(end - size, end));
        window.sort(Comparator.naturalOrder());
        double sum = 0;
        for (int i = 1; i < size - 1; i++) {
            sum += window.get(i);
        }
        return Math.floor(sum / (size - 2) / 10 + 0.5) * 10;
    }
}
