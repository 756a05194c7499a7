package tsume.engine.twist.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.Rng;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Sampler;

class DistancesTest {
    /** Its positions fill two words, and its pieces are not in alphabetical order. */
    private static final String WIDE = "goal: zBAQ/CDEF/GHIa\nL: A1 B1 B2 A2\nR: B2 D3 C3 A1\n";

    private static List<Position> outward(Distances distances) {
        return IntStream.range(0, distances.size()).mapToObj(distances::at).toList();
    }

    @ParameterizedTest
    @EnumSource
    void aSeedPicksByItsPlaceInTheSamplersOrder(Sampler sampler) {
        Distances distances = new Distances(FlatFormat.parse(WIDE + "order: " + sampler), Metric.QUARTER);
        List<Position> wanted = outward(distances).stream()
                .filter(position -> distances.of(position) % 3 == 1)
                .sorted(Comparator.comparing(position -> sampler == Sampler.OUTWARD ? "" : position.pieces()))
                .toList();
        for (int seed = 0; seed < 50; seed++) {
            assertThat(distances.draw(distance -> distance % 3 == 1, new Rng(seed, 0)))
                    .isEqualTo(new Rng(seed, 0).pick(wanted));
        }
    }

    @ParameterizedTest
    @EnumSource
    void casesAgreeWithGroupingThePositions(Metric metric) {
        Puzzle puzzle = Puzzles.named("utsuro");
        Distances distances = new Distances(puzzle, metric);
        for (int distance = 0; distance <= distances.greatest(); distance++) {
            assertThat(distances.casesAt(distance))
                    .isEqualTo(new Symmetries(puzzle, metric).classes(distances.positionsAt(distance)));
        }
    }

    @Test
    void slicesBuildTheSameTable() {
        Puzzle puzzle = FlatFormat.parse(WIDE);
        Distances.Search search = new Distances.Search(puzzle, Metric.HALF, 1000);
        while (!search.advance(7)) {
            assertThat(search.distances()).isEmpty();
            assertThat(search.percent()).isBetween(0, 99);
        }
        assertThat(outward(search.distances().orElseThrow())).isEqualTo(outward(new Distances(puzzle, Metric.HALF)));
    }

    @Test
    void anIdentityFollowsTheRulesAndTheMetricAlone() {
        String identity = FlatFormat.parse(WIDE).identity(Metric.QUARTER);
        assertThat(FlatFormat.parse("name: other # mine\n" + WIDE).identity(Metric.QUARTER))
                .isEqualTo(identity);
        assertThat(List.of(
                        identity,
                        FlatFormat.parse(WIDE).identity(Metric.HALF),
                        FlatFormat.parse(WIDE.replace('Q', 'P')).identity(Metric.QUARTER),
                        FlatFormat.parse(WIDE.replace("L:", "M:")).identity(Metric.QUARTER),
                        FlatFormat.parse(WIDE.replace("D3", "D2")).identity(Metric.QUARTER)))
                .doesNotHaveDuplicates();
    }

    @Test
    void anIdentityNeverChanges() {
        assertThat(Puzzles.named("utsuro").identity(Metric.QUARTER)).isEqualTo("bb28ba1b4d0d283d");
    }
}
