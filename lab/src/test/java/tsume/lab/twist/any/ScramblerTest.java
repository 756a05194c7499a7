package tsume.lab.twist.any;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.twist.any.Scrambler;
import tsume.engine.twist.any.WorkLimit;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Illegal;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.lab.twist.PlainDistances;
import tsume.lab.twist.RandomPuzzles;
import tsume.lab.twist.Samples;
import tsume.lab.twist.Seeds;

class ScramblerTest {
    private static final int DRAWS_PER_POSITION = 20;
    private static final int MOST_POSITIONS = 1500;

    @Test
    void everySolvablePositionIsEquallyLikely() {
        int[] checked = {0};
        Seeds.forEach(80, seed -> {
            Puzzle puzzle = seed % 2 == 0 ? RandomPuzzles.of(seed) : RandomPuzzles.withIllegal(seed);
            Metric metric = seed % 4 < 2 ? Metric.HALF : Metric.QUARTER;
            Set<Position> solvable = PlainDistances.of(puzzle.goal(), puzzle.turns(metric), puzzle::isLegal)
                    .keySet();
            if (solvable.size() > MOST_POSITIONS) {
                return;
            }
            Scrambler scrambler = new Scrambler(puzzle, metric);
            Map<Position, Integer> counts = new HashMap<>();
            for (int draw = 0; draw < DRAWS_PER_POSITION * solvable.size(); draw++) {
                counts.merge(scrambler.position(new Rng(seed, draw)), 1, Integer::sum);
            }
            assertThat(counts.keySet().equals(solvable)).isTrue();
            double chiSquared = counts.values().stream()
                    .mapToDouble(count -> Math.pow(count - DRAWS_PER_POSITION, 2) / DRAWS_PER_POSITION)
                    .sum();
            // Its mean is the degrees of freedom, and its variance twice that. This allows five deviations.
            int freedom = solvable.size() - 1;
            assertThat(chiSquared).isLessThanOrEqualTo(freedom + 5 * Math.sqrt(2.0 * freedom));
            checked[0] += solvable.size() > 100 ? 1 : 0;
        });
        assertThat(checked[0]).isGreaterThan(10);
    }

    @Test
    void theScrambleMakesThePosition() {
        Seeds.forEach(
                30,
                seed -> scrambleTwice(
                        RandomPuzzles.of(seed), List.of(Metric.values()).get((int) (seed % 3)), seed));
    }

    @Test
    void theScrambleAvoidsIllegalPositions() {
        Seeds.forEach(
                30,
                seed -> scrambleTwice(
                        RandomPuzzles.withIllegal(seed), seed % 2 == 0 ? Metric.HALF : Metric.QUARTER, seed));
    }

    @Test
    void neitherEarlierCallsNorAnInterruptedOneChangeAScramble() {
        Puzzle puzzle = Puzzles.named("twiddle-3x3");
        Scrambler used = new Scrambler(puzzle, Metric.QUARTER);
        Position position = used.position(new Rng(5, 0));
        assertThat(used.scramble(position, new WorkLimit(20))).isEmpty();
        assertThat(used.scramble(used.position(new Rng(6, 0)), () -> true)).isPresent();
        assertThat(used.scramble(position, () -> true))
                .isPresent()
                .isEqualTo(new Scrambler(puzzle, Metric.QUARTER).scramble(position, () -> true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            utsuro      | x..x.K..GR.Bx..x
            twiddle-4x4 | 9 11 13 12/6 3 15 10/1 8 4 5/2 7 16 14
            cube-2x2x2  | 5 2 6 0 3 1 4/1 1 1 2 2 2 0
            """)
    void aSeedKeepsItsPosition(String name, String position) {
        Puzzle puzzle = Puzzles.isName(name) ? Puzzles.named(name) : Samples.puzzle(name);
        assertThat(puzzle.format(new Scrambler(puzzle, Metric.HALF).position(new Rng(7, 0))))
                .isEqualTo(position);
    }

    @Test
    void refusesClockwiseTurnsAmongIllegalPositions() {
        Puzzle cube = Samples.puzzle("cube-2x2x2");
        Puzzle blocked = cube.withIllegal(List.of(new Illegal(cube.sets().get(0), 1, 0)));
        assertThat(catchThrowableOfType(BadInput.class, () -> new Scrambler(blocked, Metric.CLOCKWISE))
                        .problem())
                .isEqualTo(Problem.ONE_WAY_TO_SCRAMBLE);
    }

    private static void scrambleTwice(Puzzle puzzle, Metric metric, long seed) {
        Scrambler scrambler = new Scrambler(puzzle, metric);
        for (int draw = 0; draw < 2; draw++) {
            Position position = scrambler.position(new Rng(seed, draw));
            List<Turn> scramble =
                    scrambler.scramble(position, new WorkLimit(100_000)).orElseThrow();
            assertThat(Replay.of(puzzle, metric, puzzle.goal(), scramble)).isEqualTo(position);
        }
    }
}
