package tsume.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TwistPuzzleTest {
    private static final TwistPuzzle WHEEL = TwistPuzzle.parse("name: wheel\ngoal:\n A B\n D C\nW: A1 B1 B2 A2");

    @ParameterizedTest
    @CsvSource({"QUARTER, '[1, 2, 1]', 2", "HALF, '[1, 3]', 3", "CLOCKWISE, '[1, 1, 1, 1]', 1"})
    void countsInEachMetric(Metric metric, String counts, int moves) {
        assertThat(WHEEL.census(metric, 4).counts()).hasToString(counts);
        assertThat(WHEEL.moves(metric)).hasSize(moves);
    }

    @Test
    void solvesTheFarthestPositionsOfUtsuro() {
        TwistPuzzle utsuro = TwistPuzzle.named("utsuro");
        Census census = utsuro.census(Metric.QUARTER, 11_880);
        int greatest = census.counts().size() - 1;
        assertThat(census.positions()).isEqualTo(11_880);
        assertThat(census.positionsAt(greatest)).isNotEmpty().isSorted().allSatisfy(position -> {
            List<String> moves = census.solve(position).moves();
            assertThat(moves).hasSize(greatest);
            assertThat(utsuro.after(position, moves)).isEqualTo(utsuro.goal());
        });
    }

    @Test
    void knowsTheGoalAndTheUnsolvable() {
        Census census = WHEEL.census(Metric.QUARTER, 4);
        assertThat(census.solve("ABDC")).isEqualTo(new Solution<>(Verdict.SOLVABLE, List.of()));
        assertThat(census.solve("BADC")).isEqualTo(new Solution<>(Verdict.UNSOLVABLE, List.of()));
        assertThat(census.bestFirstMoves("ABDC")).isEmpty();
        assertThat(census.bestFirstMoves("BADC")).isEmpty();
        assertThat(census.bestFirstMoves(WHEEL.after("ABDC", List.of("w2")))).containsExactly("W", "W'");
    }

    @Test
    void readsItsOwnDefinition() {
        assertThat(TwistPuzzle.parse(WHEEL.toString())).isEqualTo(WHEEL);
        assertThat(WHEEL.name()).isEqualTo("wheel");
    }
}
