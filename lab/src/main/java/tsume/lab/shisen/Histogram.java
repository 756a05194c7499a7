package tsume.lab.shisen;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** How often each small whole number occurred. Its size depends on the values, not on how many were added. */
public final class Histogram {
    private long[] counts = new long[0];

    void add(int value) {
        if (value >= counts.length) {
            counts = Arrays.copyOf(counts, value + 1);
        }
        counts[value]++;
    }

    public long total() {
        return Arrays.stream(counts).sum();
    }

    public long count(int value) {
        return value < counts.length ? counts[value] : 0;
    }

    public long countAtMost(int value) {
        return Arrays.stream(counts).limit(value + 1L).sum();
    }

    /** Empty if nothing was added. */
    public Optional<Summary> summary() {
        long total = total();
        if (total == 0) {
            return Optional.empty();
        }
        long sum = IntStream.range(0, counts.length)
                .mapToLong(value -> value * counts[value])
                .sum();
        return Optional.of(new Summary((double) sum / total, ranked(1), ranked((total + 1) / 2), ranked(total)));
    }

    private int ranked(long rank) {
        int value = 0;
        for (long seen = counts[0]; seen < rank; seen += counts[value]) {
            value++;
        }
        return value;
    }

    /** Of an even number of values, the median is the lower of the middle two. */
    public record Summary(double mean, int min, int median, int max) {}
}
