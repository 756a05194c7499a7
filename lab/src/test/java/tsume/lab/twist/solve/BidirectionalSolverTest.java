package tsume.lab.twist.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.Workers;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.format.tws.Cube;
import tsume.engine.twist.format.tws.Scrambles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.solve.BidirectionalSolver;
import tsume.engine.twist.solve.SearchOutcome;
import tsume.engine.twist.solve.SearchTurns;
import tsume.jvm.Threads;
import tsume.lab.twist.PlainDistances;
import tsume.lab.twist.RandomPuzzles;
import tsume.lab.twist.Samples;
import tsume.lab.twist.Seeds;
import tsume.lab.twist.census.Census;

class BidirectionalSolverTest {
    private static final long MEMORY = 1L << 30;
    private static final Workers WORKERS = new Threads(2);

    @Test
    void agreesWithAPlainSearch() {
        Seeds.forEach(120, seed -> {
            Metric metric = List.of(Metric.values()).get((int) seed % 3);
            Puzzle puzzle = RandomPuzzles.of(seed);
            List<Turn> turns = SearchTurns.of(puzzle, metric);
            Map<Position, Integer> distances = PlainDistances.of(puzzle.goal(), turns);
            List<Position> reachable = List.copyOf(distances.keySet());
            BidirectionalSolver solver = new BidirectionalSolver(puzzle, metric, MEMORY, WORKERS);
            Random random = new Random(seed);
            for (int i = 0; i < 12; i++) {
                Position some = reachable.get(random.nextInt(reachable.size()));
                Position position = i % 2 == 0 ? some : some.after(RandomPuzzles.permutation(puzzle.sets(), random));
                SearchOutcome outcome = solver.solve(position, () -> true);
                if (distances.containsKey(position)) {
                    SearchOutcome.Solved solved = (SearchOutcome.Solved) outcome;
                    assertThat(solved.moves()).hasSize(distances.get(position));
                    assertThat(after(position, solved.moves())).isEqualTo(puzzle.goal());
                    assertThat(solved.bestFirstMoves())
                            .isEqualTo(turns.stream()
                                    .filter(turn ->
                                            distances.get(position.after(turn.permutation())) < distances.get(position))
                                    .toList());
                } else {
                    assertThat(outcome).isEqualTo(new SearchOutcome.Unsolvable());
                }
            }
        });
    }

    @Test
    void knowsATwistedCornerWithoutSearching() {
        Puzzle cube = Cube.puzzle();
        Position twisted = cube.parsePosition("0 1 2 3 4 5 6/1 0 0 0 0 0 0", new Notes());
        assertThat(new BidirectionalSolver(cube, Metric.HALF, MEMORY, WORKERS).solve(twisted, () -> false))
                .isEqualTo(new SearchOutcome.Unsolvable());
    }

    @Test
    void solvesAFarthestPositionOfEightPieces() {
        Puzzle puzzle = Samples.puzzle("utsuro-8");
        Position farthest = Census.plan(puzzle, Metric.QUARTER, MEMORY)
                .run(2, 1, found -> {})
                .farthest()
                .get(0);
        SearchOutcome.Solved solved = (SearchOutcome.Solved)
                new BidirectionalSolver(puzzle, Metric.QUARTER, MEMORY, WORKERS).solve(farthest, () -> true);
        assertThat(solved.moves()).hasSize(15);
        assertThat(after(farthest, solved.moves())).isEqualTo(puzzle.goal());
    }

    @Test
    void solvesAShortScrambleOfAHugePuzzle() {
        Puzzle twiddle = Puzzles.named("twiddle-9x9");
        Position position = new Scrambles(twiddle).afterMoves("A B BL' J", new Notes());
        SearchOutcome.Solved solved = (SearchOutcome.Solved)
                new BidirectionalSolver(twiddle, Metric.QUARTER, MEMORY, WORKERS).solve(position, () -> true);
        assertThat(solved.moves()).extracting(Turn::toString).containsExactly("J'", "B'", "A'", "BL");
    }

    /** A change that is meant only to make the search quicker must leave these counts alone. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            cube-2x2x2 | HALF      | R U F2 R' U2 F R2 U' F R U2,F U F' R2 U R' F2        | 4849
            utsuro-12  | QUARTER   | NW SE NE' SW2 NW' NE SE2 SW' NW NE2 SE' SW,NE NW SW' | 210147
            utsuro-8   | CLOCKWISE | NW' SE NE' SW2 NW NE2 SE',SE' SW' NW'                | 10179
            """)
    void searchesAFixedNumberOfPositions(String name, Metric metric, String scrambles, long positions) {
        Puzzle puzzle = Samples.puzzle(name);
        BidirectionalSolver solver = new BidirectionalSolver(puzzle, metric, MEMORY, WORKERS);
        for (String moves : Text.words(scrambles, ",")) {
            assertThat(solver.solve(puzzle.parsePosition(moves), () -> true)).isInstanceOf(SearchOutcome.Solved.class);
        }
        assertThat(solver.positionsSearched()).isEqualTo(positions);
    }

    @Test
    void givesUpWhenTimeOrMemoryRunsOutAndCanGoOnLater() {
        Puzzle cube = Cube.puzzle();
        Position position = new Scrambles(cube).afterMoves("R U F2 R' U2 F R2 U'", new Notes());
        BidirectionalSolver solver = new BidirectionalSolver(cube, Metric.HALF, MEMORY, WORKERS);
        AtomicInteger checks = new AtomicInteger();
        assertThat(solver.solve(position, () -> checks.incrementAndGet() < 8))
                .isEqualTo(new SearchOutcome.Undecided(6));
        assertThat(solver.solve(position, () -> true))
                .isEqualTo(new BidirectionalSolver(cube, Metric.HALF, MEMORY, WORKERS).solve(position, () -> true));
        assertThat(new BidirectionalSolver(cube, Metric.HALF, 5_000, WORKERS).solve(position, () -> true))
                .isInstanceOf(SearchOutcome.Undecided.class);
    }

    private static Position after(Position start, List<Turn> moves) {
        Position position = start;
        for (Turn move : moves) {
            position = position.after(move.permutation());
        }
        return position;
    }
}
