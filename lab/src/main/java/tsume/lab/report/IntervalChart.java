package tsume.lab.report;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tsume.lab.Figures;
import tsume.lab.shisen.Rate;

/** Shares with their intervals on one axis. Lengths are percentages of the axis, so the chart fits any screen. */
record IntervalChart(String caption, List<Group> groups) {
    private static final int[] TICK_STEPS = {1, 2, 5, 10, 20, 25};
    private static final int MOST_STEPS = 6;

    record Group(String label, List<Line> lines) {}

    record Line(String label, List<Estimate> estimates) {}

    record Estimate(double share, double low, double high, boolean published) {
        static Estimate of(Rate rate, boolean published) {
            return new Estimate(rate.share(), rate.low(), rate.high(), published);
        }
    }

    /** What the template draws. */
    Map<String, Object> view() {
        List<Estimate> all = groups.stream()
                .flatMap(group -> group.lines().stream())
                .flatMap(line -> line.estimates().stream())
                .toList();
        Axis axis = Axis.around(
                100 * all.stream().mapToDouble(Estimate::low).min().orElseThrow(),
                100 * all.stream().mapToDouble(Estimate::high).max().orElseThrow());
        return Map.of(
                "caption", caption,
                "groups", groups.stream().map(axis::place).toList(),
                "ticks", axis.ticks(),
                "steps", axis.ticks().size() - 1,
                "withPublished", all.stream().anyMatch(Estimate::published));
    }

    private record Axis(int from, int to, int step) {
        static Axis around(double low, double high) {
            int step = Arrays.stream(TICK_STEPS)
                    .filter(size -> Math.ceil(high / size) - Math.floor(low / size) <= MOST_STEPS)
                    .findFirst()
                    .orElseThrow();
            return new Axis(step * (int) Math.floor(low / step), step * (int) Math.ceil(high / step), step);
        }

        List<Integer> ticks() {
            return IntStream.iterate(from, tick -> tick <= to, tick -> tick + step)
                    .boxed()
                    .toList();
        }

        Map<String, Object> place(Group group) {
            return Map.of(
                    "label", group.label(),
                    "lines", group.lines().stream().map(this::place).toList());
        }

        Map<String, Object> place(Line line) {
            return Map.of(
                    "label", line.label(),
                    "marks", line.estimates().stream().map(this::place).toList());
        }

        Map<String, Object> place(Estimate estimate) {
            return Map.of(
                    "at", place(estimate.share()),
                    "low", place(estimate.low()),
                    "high", place(estimate.high()),
                    "value", Figures.percent(estimate.share(), estimate.published() ? 1 : 2),
                    "published", estimate.published());
        }

        String place(double share) {
            return Figures.decimal(100 * (100 * share - from) / (to - from), 2);
        }
    }
}
