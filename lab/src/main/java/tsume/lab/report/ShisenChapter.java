package tsume.lab.report;

import static tsume.lab.Figures.decimal;
import static tsume.lab.Figures.percent;
import static tsume.lab.Figures.shortInterval;
import static tsume.lab.Figures.whole;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import tsume.engine.Text;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Edges;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Size;
import tsume.lab.report.IntervalChart.Estimate;
import tsume.lab.report.IntervalChart.Group;
import tsume.lab.report.IntervalChart.Line;
import tsume.lab.shisen.Histogram;
import tsume.lab.shisen.Rate;
import tsume.lab.shisen.Survey;
import tsume.lab.shisen.Tally;

/** The charts, tables and figures that the template's Shisen-Sho chapter asks for by name. */
record ShisenChapter(ShisenStudy.Results results) {
    String hardSpread() {
        return percent(results.usual(Preset.HARD).clearedWith(0).share(), 1);
    }

    String hardUniform() {
        return percent(cleared(Preset.HARD, Dealer.UNIFORM, Policy.RANDOM).share(), 1);
    }

    String hardUnsolvable() {
        return percent(
                Objects.requireNonNull(results.surveys().get(Preset.HARD.size()))
                        .share(),
                1);
    }

    /** In percentage points, between any of our clear rates and its published counterpart. */
    String widestGap() {
        double gap = 0;
        for (Preset preset : Preset.values()) {
            for (Policy policy : Policy.values()) {
                double ours = cleared(preset, Dealer.SPREAD, policy).share();
                gap = Math.max(
                        gap,
                        Math.abs(ours - Published.of(preset).cleared(policy).share()));
            }
        }
        return decimal(100 * gap, 2);
    }

    Map<String, Object> policyChart() {
        return chart(
                "Games cleared with no shuffle, by policy, with the spread dealer",
                Policy.values(),
                (preset, policy) -> List.of(
                        Estimate.of(cleared(preset, Dealer.SPREAD, policy), false),
                        Estimate.of(Published.of(preset).cleared(policy), true)));
    }

    Map<String, Object> dealerChart() {
        return chart(
                "Games cleared with no shuffle, by dealer, with random play",
                Dealer.values(),
                (preset, dealer) -> List.of(Estimate.of(cleared(preset, dealer, Policy.RANDOM), false)));
    }

    List<Sheet> clearRates() {
        List<Sheet> sheets = new ArrayList<>();
        for (Preset preset : Preset.values()) {
            Sheet sheet = new Sheet(
                    title(preset) + ": cleared with no shuffle, with 95% intervals",
                    "Dealer",
                    "random",
                    "last-two",
                    "hint");
            sheet.addPublished(
                    "Published",
                    byPolicy(policy ->
                            percent(Published.of(preset).cleared(policy).share(), 1)));
            for (Dealer dealer : Dealer.values()) {
                sheet.add(Text.keyword(dealer), byPolicy(policy -> {
                    Rate rate = cleared(preset, dealer, policy);
                    return percent(rate.share(), 2) + "\n" + shortInterval(rate.low(), rate.high());
                }));
            }
            sheets.add(sheet);
        }
        return sheets;
    }

    List<BarChart> openingCharts() {
        int most = Stream.of(Preset.values())
                .mapToInt(preset -> results.usual(preset).openingPairs().max())
                .reduce(0, Math::max);
        return byPreset(preset -> {
            Tally tally = results.usual(preset);
            return BarChart.of(title(preset), "median " + tally.openingPairs().median(), most, 1, tally::openingWith);
        });
    }

    Sheet openings() {
        Sheet sheet = new Sheet("Legal pairs at the start", "Board", "Mean", "Median", "Fewest", "Most");
        for (Preset preset : Preset.values()) {
            Histogram.Summary ours = results.usual(preset).openingPairs();
            Histogram.Summary theirs = Published.of(preset).openingPairs();
            sheet.add(title(preset), decimal(ours.mean(), 2), ours.median(), ours.min(), ours.max());
            sheet.addPublished("Published", decimal(theirs.mean(), 1), theirs.median(), theirs.min(), theirs.max());
        }
        return sheet;
    }

    List<BarChart> stuckCharts() {
        return byPreset(preset -> {
            Tally tally = results.usual(preset);
            String note =
                    tally.stuckTiles().map(tiles -> "median " + tiles.median()).orElse("never stuck");
            return BarChart.of(title(preset), note, Preset.HARD.size().cells(), 2, tally::firstStuckWith);
        });
    }

    Sheet shuffles() {
        Sheet sheet = new Sheet("Shuffles needed", "Board", "Games", "One", "Two", "Failed");
        for (Preset preset : Preset.values()) {
            Tally tally = results.usual(preset);
            sheet.add(
                    title(preset),
                    whole(tally.games()),
                    whole(tally.clearedWith(1).count()),
                    whole(tally.clearedWith(2).count()),
                    whole(tally.failed().count()));
            sheet.addPublished(
                    "Published", whole(Published.GAMES), Published.of(preset).gamesStuck(), 0, 0);
        }
        return sheet;
    }

    Sheet stuck() {
        Sheet sheet = new Sheet(
                "Tiles left when first stuck", "Board", "Median", "Stuck with " + Tally.FEW_TILES + " or fewer");
        for (Preset preset : Preset.values()) {
            Tally tally = results.usual(preset);
            Published theirs = Published.of(preset);
            sheet.add(
                    title(preset),
                    tally.stuckTiles().map(tiles -> whole(tiles.median())).orElse("–"),
                    tally.stuckNearTheEnd().map(ShisenChapter::outOf).orElse("–"));
            sheet.addPublished(
                    "Published",
                    theirs.medianStuckTiles(),
                    outOf(new Rate(theirs.stuckNearTheEnd(), theirs.gamesStuck())));
        }
        return sheet;
    }

    Sheet edges() {
        Sheet sheet = new Sheet(
                "The edge of a full board",
                "Board",
                "Tiles",
                "Edge tiles",
                "Top row pairs that link",
                "Left column pairs that link");
        for (Preset preset : Preset.values()) {
            Edges edges = Edges.of(preset.size());
            int tiles = preset.size().cells();
            sheet.add(
                    title(preset),
                    tiles,
                    edges.edgeTiles() + "\n" + percent((double) edges.edgeTiles() / tiles, 0),
                    edges.top().linked() + " of " + edges.top().pairs(),
                    edges.left().linked() + " of " + edges.left().pairs());
        }
        return sheet;
    }

    Map<String, Object> unsolvableChart() {
        List<Line> lines = new ArrayList<>();
        results.surveys()
                .forEach((size, counts) -> lines.add(new Line(
                        dimensions(size), List.of(new Estimate(counts.share(), counts.low(), counts.high(), false)))));
        return new IntervalChart("Uniform deals that cannot be won", List.of(new Group("", lines))).view();
    }

    Sheet unsolvable() {
        Map<String, Survey.Counts> bySize = new LinkedHashMap<>();
        results.surveys().forEach((size, counts) -> bySize.put(dimensions(size), counts));
        return verdicts("Verdicts on uniform deals, with 95% intervals", "Board", bySize);
    }

    static Sheet verdicts(String caption, String heading, Map<String, Survey.Counts> surveys) {
        Sheet sheet = new Sheet(caption, heading, "Unsolvable", "Undecided", "Share");
        surveys.forEach((label, counts) -> sheet.add(
                label,
                whole(counts.unsolvable()),
                whole(counts.undecided()),
                percent(counts.share(), 2) + "\n" + shortInterval(counts.low(), counts.high())));
        return sheet;
    }

    private Rate cleared(Preset preset, Dealer dealer, Policy policy) {
        return results.of(preset, dealer, policy).clearedWith(0);
    }

    private static <E extends Enum<E>> Map<String, Object> chart(
            String caption, E[] choices, BiFunction<Preset, E, List<Estimate>> estimates) {
        List<Group> groups = byPreset(preset -> new Group(
                title(preset),
                Stream.of(choices)
                        .map(choice -> new Line(Text.keyword(choice), estimates.apply(preset, choice)))
                        .toList()));
        return new IntervalChart(caption, groups).view();
    }

    private static <T> List<T> byPreset(Function<Preset, T> item) {
        return Stream.of(Preset.values()).map(item).toList();
    }

    private static Object[] byPolicy(Function<Policy, String> cell) {
        return Stream.of(Policy.values()).map(cell).toArray();
    }

    private static String outOf(Rate rate) {
        return percent(rate.share(), 0) + "\n" + whole(rate.count()) + " of " + whole(rate.trials());
    }

    private static String title(Preset preset) {
        return preset.name().charAt(0) + Text.keyword(preset).substring(1) + " " + dimensions(preset.size());
    }

    private static String dimensions(Size size) {
        return size.width() + "×" + size.height();
    }
}
