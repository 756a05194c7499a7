package tsume.lab.method;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.method.Method;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.table.Distances;

class MethodSearchTest {
    private static final Puzzle SMALL = FlatFormat.parse("goal: A.C/.B.\nL: A1 B1 B2 A2\nR: B1 C1 C2 B2");

    @ParameterizedTest
    @CsvSource({"QUARTER, true", "QUARTER, false", "CLOCKWISE, true"})
    void findsWhatPricingEveryMethodFinds(Metric metric, boolean bySymmetry) {
        TreeMap<Integer, Double> best = new TreeMap<>();
        everyMethod(List.of(), metric, targets -> {
            Method method = new Method(SMALL, metric, targets, false);
            best.merge(
                    bySymmetry ? method.cases() : method.positions(),
                    method.price().mean(),
                    Math::min);
        });
        best.entrySet()
                .removeIf(one -> best.headMap(one.getKey()).values().stream().anyMatch(mean -> mean <= one.getValue()));

        Map<Integer, Double> found =
                TradeOff.search(SMALL, metric, new MethodSearch.Rules(true, bySymmetry), false).orElseThrow().stream()
                        .collect(Collectors.toMap(
                                one -> one.toLearn(bySymmetry),
                                one -> one.price().mean()));
        assertThat(found).hasSizeGreaterThan(1).isEqualTo(best);
    }

    private static void everyMethod(List<Target> begun, Metric metric, Consumer<List<Target>> each) {
        each.accept(Stream.concat(begun.stream(), Stream.of(new Target(SMALL.goal())))
                .toList());
        List<String> next = begun.isEmpty()
                ? List.of("A", "B", "C", "AB", "AC", "BC")
                : Stream.of("AB", "AC", "BC")
                        .filter(pair -> begun.size() == 1
                                && begun.get(0).pieces().length() == 1
                                && pair.contains(begun.get(0).pieces()))
                        .toList();
        for (String pieces : next) {
            Distances graph = Distances.search(Target.of(SMALL.goal(), pieces).asGoalOf(SMALL), metric, 100)
                    .orElseThrow();
            for (int number = 0; number < graph.size(); number++) {
                everyMethod(
                        Stream.concat(begun.stream(), Stream.of(new Target(graph.at(number))))
                                .toList(),
                        metric,
                        each);
            }
        }
    }

    @Test
    void beatsTheReferenceMethodsOfUtsuro() {
        List<TradeOff> found = TradeOff.search(
                        Puzzles.named("utsuro"), Metric.QUARTER, new MethodSearch.Rules(false, true), true)
                .orElseThrow();
        assertThat(found).anyMatch(one -> one.cases() <= 38 && one.price().mean() < 8.5);
        assertThat(found).anyMatch(one -> one.cases() <= 220 && one.price().mean() < 7.6);
        assertThat(found)
                .map(one -> one.method().toString())
                .containsSequence(Puzzles.named("utsuro").extras().methods());
    }
}
