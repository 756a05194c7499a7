package tsume.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TwistSolverTest {
    /** One step from the goal is illegal. */
    static final String GATED_DIAL = """
            Set RIM 4 1
            Solved
            End
            Move A
            RIM
            2 3 4 1
            End
            Illegal RIM 1 2
            """;

    private static final Duration AMPLE = Duration.ofMinutes(5);
    private static final TwistPuzzle CUBE = TwistPuzzle.named("cube-2x2x2");
    private static final String REVERSED = "16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1";

    @ParameterizedTest
    @EnumSource
    void solvesRandomPositionsInAsManyMovesAsTheCensus(Metric metric) {
        TwistPuzzle puzzle = CUBE.withOnlyMoves(List.of("R", "U"));
        Census census = puzzle.census(metric, 29_160);
        Scrambler scrambler = puzzle.scrambler(metric);
        TwistSolver solver = puzzle.solver(metric, 16, 2);
        for (long seed = 0; seed < 3; seed++) {
            Scramble scramble = scrambler.draw(seed, AMPLE);
            String position = scramble.position();
            assertThat(scramble.moves().orElseThrow()).isSubsetOf(puzzle.moves(metric));
            assertThat(puzzle.after(puzzle.goal(), scramble.moves().orElseThrow()))
                    .isEqualTo(position);

            TwistAnswer shortest = solver.shortest(position, AMPLE);
            assertThat(shortest.bestFirstMoves()).isEqualTo(census.bestFirstMoves(position));
            for (TwistAnswer answer : List.of(shortest, solver.any(position, AMPLE))) {
                assertThat(answer.isShortest()).isTrue();
                assertThat(answer.isFinished()).isTrue();
                assertThat(answer.moves()).hasSameSizeAs(census.solve(position).moves());
                assertThat(puzzle.after(position, answer.moves())).isEqualTo(puzzle.goal());
            }
        }
    }

    @Test
    void listsShortestSolutionsUpToANumber() {
        TwistSolver solver = CUBE.solver(Metric.HALF);
        assertThat(solver.shortest("R2 U2 R2", 9, AMPLE).solutions())
                .containsExactly(List.of("U2", "R2", "U2"), List.of("R2", "U2", "R2"));
        assertThat(solver.shortest("R2 U2 R2", 1, AMPLE).solutions()).hasSize(1);
    }

    @Test
    void knowsTheGoalAndWhatTheChosenMovesCannotSolve() {
        TwistSolver solver = CUBE.withOnlyMoves(List.of("R", "U")).solver(Metric.HALF);
        assertThat(solver.shortest(CUBE.goal(), AMPLE).solutions()).containsExactly(List.of());
        assertThat(solver.shortest("F", AMPLE))
                .isEqualTo(solver.any("F", AMPLE))
                .hasToString("UNSOLVABLE []");
    }

    @Test
    void goesRoundAnIllegalPosition() {
        TwistSolver solver = TwistPuzzle.parse(GATED_DIAL).solver(Metric.QUARTER);
        assertThat(solver.shortest("A2", 9, AMPLE).solutions()).containsExactly(List.of("A", "A"));
    }

    @Test
    void givesABoundWhenTimeIsUpOrTheThreadIsInterrupted() {
        TwistSolver solver = TwistPuzzle.named("twiddle-4x4").solver(Metric.QUARTER, 16, 2);
        TwistAnswer late = solver.shortest(REVERSED, Duration.ZERO);
        Thread.currentThread().interrupt();
        TwistAnswer interrupted = solver.shortest(REVERSED, AMPLE);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(List.of(late, interrupted)).allSatisfy(answer -> {
            assertThat(answer.verdict()).isEqualTo(Verdict.UNDECIDED);
            assertThat(answer.isFinished()).isFalse();
            assertThat(answer.isShortest()).isFalse();
            assertThat(answer.solutions()).isEmpty();
        });
    }

    @Test
    void theSeedAloneDecidesThePosition() {
        Scrambler scrambler = CUBE.scrambler(Metric.HALF);
        List<Scramble> drawn = LongStream.of(1, 2, 1)
                .mapToObj(seed -> scrambler.draw(seed, Duration.ZERO))
                .toList();
        assertThat(drawn.get(0)).isEqualTo(drawn.get(2)).isNotEqualTo(drawn.get(1));
        assertThat(drawn.get(0).moves()).isEmpty();
        assertThat(scrambler.draw(1, AMPLE).position()).isEqualTo(drawn.get(0).position());
    }
}
