package tsume.lab.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import tsume.lab.Figures;

/** How often each value occurs. Heights are percentages of the tallest bar. */
record BarChart(String title, String note, List<Bar> bars) {
    private static final int[] LABEL_STEPS = {1, 2, 5, 10, 20};
    private static final int MOST_LABELS = 9;

    record Bar(int value, String count, String height, boolean labelled) {}

    /** One bar for each multiple of {@code step} up to {@code last}. */
    static BarChart of(String title, String note, int last, int step, IntToLongFunction count) {
        int[] values = IntStream.iterate(0, value -> value <= last, value -> value + step)
                .toArray();
        long tallest = Arrays.stream(values).mapToLong(count).reduce(1, Math::max);
        int labelStep = Arrays.stream(LABEL_STEPS)
                .filter(size -> size % step == 0 && last / size < MOST_LABELS)
                .findFirst()
                .orElseThrow();
        List<Bar> bars = new ArrayList<>();
        for (int value : values) {
            long times = count.applyAsLong(value);
            bars.add(new Bar(
                    value, Figures.whole(times), Figures.decimal(100.0 * times / tallest, 1), value % labelStep == 0));
        }
        return new BarChart(title, note, bars);
    }
}
