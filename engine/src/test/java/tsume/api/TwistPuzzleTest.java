package tsume.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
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
    void countsACubeWithFewerMovesOrPartOfTheGoal() {
        TwistPuzzle cube = TwistPuzzle.named("cube-2x2x2");
        assertThat(cube.sets()).containsExactly("CORNER");
        assertThat(WHEEL.sets()).isEmpty();
        assertThat(positions(cube.withOnlyMoves(List.of("R", "U")))).isEqualTo(29_160);
        assertThat(positions(cube.ignoringTwists("CORNER"))).isEqualTo(5040);
        assertThat(positions(cube.ignoringOrder("CORNER"))).isEqualTo(729);
        assertThat(positions(cube.ignoring("CORNER"))).isEqualTo(1);
    }

    @Test
    void writesADefinitionOfWhatIsLeft() {
        TwistPuzzle cube = TwistPuzzle.named("cube-2x2x2");
        TwistPuzzle utsuro = TwistPuzzle.named("utsuro");
        for (TwistPuzzle part : List.of(
                cube.withOnlyMoves(List.of("R2", "U")).ignoringTwists("CORNER"),
                utsuro.withOnlyMoves(List.of("NW", "NE")),
                utsuro.withOnlyMoves(List.of("NW2", "NE'")))) {
            assertThat(part).isNotIn(cube, utsuro);
            assertThat(TwistPuzzle.parse(part.toString())
                            .census(Metric.HALF, 30_000)
                            .counts())
                    .isEqualTo(part.census(Metric.HALF, 30_000).counts());
        }
    }

    @Test
    void keepsMovesApartThatDifferOnlyInCase() {
        TwistPuzzle dial = TwistPuzzle.parse(TwistSolverTest.GATED_DIAL + "Move a\nRIM\n1 2 4 3\nEnd");
        assertThat(dial.after(dial.goal(), List.of("a"))).isEqualTo("1 2 4 3");
        assertThat(dial.after(dial.goal(), List.of("A2"))).isEqualTo("3 4 1 2");
        assertThat(TwistPuzzle.parse(dial.toString())).isEqualTo(dial).hasSameHashCodeAs(dial);
    }

    @Test
    void scramblesAFlatPuzzleAndTellsWhatItSkipped() {
        List<String> notes = new ArrayList<>();
        assertThat(WHEEL.scrambled("(WW)2 W' // back", notes::add)).isEqualTo(WHEEL.after("ABDC", List.of("W'")));
        assertThat(notes).containsExactly("comments were skipped (line 1)");
    }

    private static long positions(TwistPuzzle puzzle) {
        return puzzle.census(Metric.HALF, 30_000).positions();
    }

    @Test
    void readsItsOwnDefinition() {
        assertThat(TwistPuzzle.parse(WHEEL.toString())).isEqualTo(WHEEL);
        assertThat(WHEEL.name()).isEqualTo("wheel");
    }
}
