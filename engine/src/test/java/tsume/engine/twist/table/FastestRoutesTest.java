package tsume.engine.twist.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

class FastestRoutesTest {
    private static final Puzzle UTSURO = Puzzles.named("utsuro");

    private record Visit(int millis, Position position, String move) {}

    /** Dijkstra's search forwards from one position, with no table. */
    private static int plainSearch(Puzzle puzzle, Metric metric, Tempo tempo, Position start) {
        PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingInt(Visit::millis));
        queue.add(new Visit(0, start, ""));
        Set<String> seen = new HashSet<>();
        while (!queue.element().position().equals(puzzle.goal())) {
            Visit visit = queue.remove();
            if (seen.add(visit.move() + visit.position().pieces())) {
                for (Turn turn : puzzle.turns(metric)) {
                    String move = turn.move().name();
                    int hop = visit.move().isEmpty() || visit.move().equals(move) ? 0 : tempo.hop();
                    queue.add(new Visit(
                            visit.millis() + hop + tempo.turn(),
                            visit.position().after(turn),
                            move));
                }
            }
        }
        return queue.element().millis();
    }

    @ParameterizedTest
    @CsvSource({
        "utsuro, QUARTER, 300, 900",
        "utsuro, HALF, 410, 170",
        "utsuro, CLOCKWISE, 10, 60000",
        "twiddle-3x2, QUARTER, 700, 350"
    })
    void agreesWithAPlainSearch(String name, Metric metric, int turn, int hop) {
        Puzzle puzzle = Puzzles.named(name);
        Tempo tempo = new Tempo(turn, hop);
        Distances distances = Distances.search(puzzle, metric, 20_000).orElseThrow();
        FastestRoutes routes = new FastestRoutes(distances, tempo);
        for (int number = distances.size() - 1; number >= 0; number -= distances.size() / 5) {
            Position start = distances.at(number);
            Evaluation evaluation = routes.evaluate(start);
            assertThat(start.after(evaluation.route())).isEqualTo(puzzle.goal());
            assertThat(tempo.millis(evaluation.route()))
                    .isEqualTo(evaluation.left())
                    .isEqualTo(plainSearch(puzzle, metric, tempo, start));
        }
    }

    @Test
    void isTheShortestRouteWhenMovingCostsNothing() {
        Distances distances = Distances.search(UTSURO, Metric.QUARTER, 11_880).orElseThrow();
        FastestRoutes routes = new FastestRoutes(distances, new Tempo(100, 0));
        for (int number = 0; number < distances.size(); number++) {
            Position position = distances.at(number);
            assertThat(routes.evaluate(position).left()).isEqualTo(100 * distances.of(position));
        }
    }

    @Test
    void theSearchStopsJustPastItsLimit() {
        assertThat(Distances.search(UTSURO, Metric.QUARTER, 11_879)).isEmpty();
    }
}
