package tsume.lab.report;

import static tsume.lab.Figures.decimal;
import static tsume.lab.Figures.percent;
import static tsume.lab.Figures.shortInterval;
import static tsume.lab.Figures.whole;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import tsume.lab.report.IntervalChart.Estimate;
import tsume.lab.report.IntervalChart.Group;
import tsume.lab.report.IntervalChart.Line;
import tsume.lab.report.RulesStudy.Result;
import tsume.lab.shisen.Rate;
import tsume.lab.shisen.Survey;

/** The charts, table and figures that the template's chapter on other rules asks for by name. */
record RulesChapter(RulesStudy sample, List<Result> results) {
    String gamesEach() {
        return whole(sample.games());
    }

    String dealsEach() {
        return whole(sample.deals());
    }

    String pillars() {
        return RulesStudy.PILLARS;
    }

    /** For each variant's label, without its spaces. */
    Map<String, Map<String, String>> under() {
        return results.stream()
                .collect(Collectors.toMap(
                        result -> result.variant().label().replace(" ", ""),
                        result -> Map.of(
                                "spread", percent(result.spread().clearedWith(0).share(), 1),
                                "uniform",
                                        percent(result.uniform().clearedWith(0).share(), 1),
                                "unsolvable", percent(result.verdicts().share(), 1))));
    }

    Map<String, Object> clearedChart() {
        return chart(
                "Winnable deals that random play clears with no shuffle",
                result -> Estimate.of(result.spread().clearedWith(0), false));
    }

    Map<String, Object> unsolvableChart() {
        return chart("Uniform deals that cannot be won, by rule", result -> {
            Survey.Counts counts = result.verdicts();
            return new Estimate(counts.share(), counts.low(), counts.high(), false);
        });
    }

    Sheet clearRates() {
        Sheet sheet = new Sheet(
                "Cleared with no shuffle, by rule and dealer, with 95% intervals",
                "Rule", "Opening pairs", "spread", "uniform");
        results.forEach(result -> sheet.add(
                result.variant().label(),
                decimal(result.spread().openingPairs().mean(), 1),
                withInterval(result.spread().clearedWith(0)),
                withInterval(result.uniform().clearedWith(0))));
        return sheet;
    }

    Sheet verdicts() {
        Map<String, Survey.Counts> counts = new LinkedHashMap<>();
        results.forEach(result -> counts.put(result.variant().label(), result.verdicts()));
        return ShisenChapter.verdicts("Verdicts by rule, with 95% intervals", "Rule", counts);
    }

    private static String withInterval(Rate rate) {
        return percent(rate.share(), 1) + "\n" + shortInterval(rate.low(), rate.high());
    }

    private Map<String, Object> chart(String caption, Function<Result, Estimate> estimate) {
        Map<String, List<Line>> groups = new LinkedHashMap<>();
        for (Result result : results) {
            groups.computeIfAbsent(result.variant().group(), group -> new ArrayList<>())
                    .add(new Line(result.variant().label(), List.of(estimate.apply(result))));
        }
        return new IntervalChart(
                        caption,
                        groups.entrySet().stream()
                                .map(group -> new Group(group.getKey(), group.getValue()))
                                .toList())
                .view();
    }
}
