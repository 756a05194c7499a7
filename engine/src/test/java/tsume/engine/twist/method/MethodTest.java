package tsume.engine.twist.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.twist.format.MethodNotation;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Evaluation;
import tsume.engine.twist.table.Symmetries;

class MethodTest {
    private static final Puzzle UTSURO = Puzzles.named("utsuro");
    private static final String SPREAD = "xK.xG..B....x.Rx";
    private static final Distances TO_GOAL = new Distances(UTSURO, Metric.QUARTER);

    private static Method method(String stages, boolean anyColour) {
        return new Method(UTSURO, Metric.QUARTER, MethodNotation.read(UTSURO, stages, UTSURO.goal()), anyColour);
    }

    private static List<Position> everyPosition() {
        return IntStream.rangeClosed(0, TO_GOAL.greatest())
                .boxed()
                .flatMap(distance -> TO_GOAL.positionsAt(distance).stream())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"B,G,K,R|38|9.873", "B,G,KR|110|8.762", "BG,KR|220|8.034", "B,GKR|1000|7.315", "BGKR|11879|6.069"})
    void pricesTheReferenceStages(String stages, int positions, double mean) {
        Method method = method(stages, false);
        assertThat(method.positions()).isEqualTo(positions);
        assertThat(method.price().mean()).isCloseTo(mean, within(0.0005));
    }

    @Test
    void pricesThePublishedWaypoint() {
        Method.Price price = method(SPREAD, false).price();
        assertThat(price.mean()).isCloseTo(10.991, within(0.0005));
        assertThat(price.worst()).isEqualTo(14);
    }

    @Test
    void theOptimalMethodHasACaseForEachUnsolvedClass() {
        assertThat(method("", false).cases()).isEqualTo(1537);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"R,G,BK|38|9.873", "KR,GB|220|8.034"})
    void inAnyColourBeatsTheReferenceFromTheSameCases(String stages, int mostCases, double toBeat) {
        Method method = method(stages, true);
        Symmetries symmetries = new Symmetries(UTSURO, Metric.QUARTER);
        Set<String> casesMet = new HashSet<>();
        IntSummaryStatistics turns = new IntSummaryStatistics();
        for (Position start : everyPosition()) {
            int played = 0;
            int index = -1;
            StageEvaluation evaluation = method.evaluate(start);
            for (; evaluation.left() > 0; played++) {
                if (evaluation.index() != index) {
                    index = evaluation.index();
                    casesMet.add(index
                            + symmetries
                                    .representative(evaluation.stage().target().seenIn(evaluation.position()))
                                    .pieces());
                }
                evaluation = evaluation.after(evaluation.best().get(0));
            }
            assertThat(evaluation.position()).isEqualTo(UTSURO.goal());
            turns.accept(played);
        }
        assertThat(turns.getCount()).isEqualTo(11_880);
        assertThat(turns.getAverage()).isEqualTo(method.price().mean()).isLessThan(toBeat - 0.4);
        assertThat(turns.getMax()).isEqualTo(method.price().worst());
        assertThat(casesMet.size()).isLessThanOrEqualTo(method.cases()).isLessThanOrEqualTo(mostCases);

        Map<String, Integer> known = new HashMap<>();
        assertThat(everyPosition().stream()
                        .mapToInt(start -> unluckiest(method.evaluate(start), known))
                        .average()
                        .orElseThrow())
                .as("the mean for one who always picks the worst of a stage's shortest routes")
                .isLessThan(toBeat);
    }

    @Test
    void inAnyColourTheBestTurnsAreThoseOfEveryNearestPiece() {
        Method method = method("R,G,BK", true);
        List<Method> singly =
                Stream.of("G", "B", "R", "K").map(piece -> method(piece, false)).toList();
        for (Position start : everyPosition()) {
            List<StageEvaluation> pieces = singly.stream()
                    .map(one -> StageEvaluation.ofStage(one, 0, start))
                    .toList();
            int nearest = pieces.stream().mapToInt(Evaluation::left).min().orElseThrow();
            if (nearest > 0) {
                assertThat(Set.copyOf(method.evaluate(start).best()))
                        .isEqualTo(pieces.stream()
                                .filter(piece -> piece.left() == nearest)
                                .flatMap(piece -> piece.best().stream())
                                .collect(Collectors.toSet()));
            }
        }
    }

    private static int unluckiest(StageEvaluation evaluation, Map<String, Integer> known) {
        String key = evaluation.stage().target().pieces() + evaluation.position();
        if (!known.containsKey(key)) {
            known.put(
                    key,
                    evaluation.best().stream()
                            .mapToInt(turn -> 1 + unluckiest(evaluation.after(turn), known))
                            .max()
                            .orElse(0));
        }
        return known.getOrDefault(key, 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"bg|GB,KR", "ｂ、ｇ;k r|B,G,KR", "B.........../,G|xB.x........x..x,G,KR", "BG,,KR,|GB,KR"})
    void readsStagesAsPeopleTypeThem(String typed, String meant) {
        assertThat(method(typed, false).toString()).isEqualTo(meant);
        assertThat(method(method(typed, false).toString(), false).positions())
                .isEqualTo(method(typed, false).positions());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"BZ|BAD_CHOICE", "B,GB|POSITION_PIECES", "B,G...........|POSITION_PIECES", "B..|POSITION_LENGTH"})
    void refusesBadStages(String typed, Problem problem) {
        assertThatThrownBy(() -> method(typed, false))
                .isInstanceOfSatisfying(
                        BadInput.class, bad -> assertThat(bad.problem()).isEqualTo(problem));
    }
}
