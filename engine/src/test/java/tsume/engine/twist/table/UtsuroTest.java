package tsume.engine.twist.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

class UtsuroTest {
    private static final Puzzle UTSURO = Puzzles.named("utsuro");
    private static final Distances QUARTER = new Distances(UTSURO, Metric.QUARTER);
    private static final Position WAYPOINT = UTSURO.parsePosition("xK.xG..B....x.Rx");

    @ParameterizedTest
    @CsvSource({
        "QUARTER, 1 8 44 216 790 2150 4072 3798 785 16",
        "HALF, 1 12 90 536 1934 4686 4272 347 2",
        "CLOCKWISE, 1 4 14 48 140 355 794 1558 2498 2939 2367 986 175 1"
    })
    void countsThePositionsAtEachDistance(Metric metric, String counts) {
        assertThat(Text.join(" ", new Distances(UTSURO, metric).counts())).isEqualTo(counts);
    }

    @ParameterizedTest
    @EnumSource(Metric.class)
    void everySolutionReachesTheGoalInItsDistance(Metric metric) {
        Distances distances = new Distances(UTSURO, metric);
        assertThat(everyPosition()).hasSize(11_880).allSatisfy(position -> {
            List<Turn> solution = distances.solve(position);
            assertThat(solution).hasSize(distances.of(position));
            assertThat(position.after(solution)).isEqualTo(UTSURO.goal());
        });
    }

    @Test
    void aTurnCarriesPiecesClockwise() {
        assertThat(UTSURO.format(UTSURO.goal().after(turns("NE")))).isEqualTo("xG.x.B...KR.x..x");
    }

    @Test
    void mostPositionsHaveSeveralBestMoves() {
        assertThat(everyPosition()
                        .filter(position -> QUARTER.bestTurns(position).size() > 1)
                        .count())
                .isEqualTo(8223);
    }

    @Test
    void aWorstPositionHas296ShortestSolutions() {
        Position worst = UTSURO.parsePosition("xGBx........xKRx");
        assertThat(QUARTER.of(worst)).isEqualTo(9);
        assertThat(shortestSolutions(worst)).isEqualTo(296);
    }

    @Test
    void countsTheSymmetryClassesAtEachDistance() {
        Symmetries symmetries = new Symmetries(UTSURO, Metric.QUARTER);
        assertThat(IntStream.rangeClosed(0, QUARTER.greatest())
                        .map(distance -> symmetries
                                .classes(QUARTER.positionsAt(distance))
                                .size()))
                .containsExactly(1, 1, 7, 27, 102, 274, 522, 489, 109, 6);
    }

    @ParameterizedTest
    @EnumSource(Metric.class)
    void symmetryKeepsEveryDistance(Metric metric) {
        Distances distances = new Distances(UTSURO, metric);
        Symmetries symmetries = new Symmetries(UTSURO, metric);
        assertThat(everyPosition())
                .allMatch(position -> distances.of(symmetries.representative(position)) == distances.of(position));
    }

    @Test
    void theWaypointFinishesInFourTurns() {
        assertThat(WAYPOINT.after(turns("NE' SE' SW' NW"))).isEqualTo(UTSURO.goal());
    }

    @Test
    void goingByTheWaypointTakesElevenTurnsOnAverage() {
        Distances toWaypoint = new Distances(UTSURO, Metric.QUARTER, WAYPOINT);
        assertThat(everyPosition().mapToInt(toWaypoint::of).average().orElseThrow() + 4)
                .isCloseTo(10.991, within(0.0005));
        assertThat(toWaypoint.greatest() + 4).isEqualTo(14);
    }

    @Test
    void drawsEveryWantedPositionAndNoOther() {
        Rng rng = new Rng(1, 0);
        assertThat(Stream.generate(() -> QUARTER.draw(distance -> distance == 9, rng))
                        .limit(300)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(QUARTER.positionsAt(9));
    }

    private static Stream<Position> everyPosition() {
        return IntStream.rangeClosed(0, QUARTER.greatest())
                .mapToObj(QUARTER::positionsAt)
                .flatMap(List::stream);
    }

    private static int shortestSolutions(Position position) {
        return position.equals(UTSURO.goal())
                ? 1
                : QUARTER.bestTurns(position).stream()
                        .mapToInt(turn -> shortestSolutions(position.after(turn)))
                        .sum();
    }

    private static List<Turn> turns(String text) {
        return Text.words(text).stream()
                .map(word -> UTSURO.parseTurn(word, Metric.QUARTER))
                .toList();
    }
}
