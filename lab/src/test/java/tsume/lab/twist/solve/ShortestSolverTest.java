package tsume.lab.twist.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.Workers;
import tsume.engine.twist.any.WorkLimit;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.format.tws.Cube;
import tsume.engine.twist.format.tws.Scrambles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.solve.SearchOutcome;
import tsume.engine.twist.solve.ShortestSolver;
import tsume.jvm.Threads;
import tsume.lab.twist.RandomPuzzles;
import tsume.lab.twist.Samples;
import tsume.lab.twist.Seeds;
import tsume.lab.twist.census.Census;

class ShortestSolverTest {
    private static final long MEMORY = 1L << 30;
    private static final Workers WORKERS = new Threads(2);
    /** Far enough from the goal that IDA* is the cheaper search. */
    private static final String DEEP = "5,2,7,3,10,1,12,8,14,4,6,11,9,13,16,15";

    @Test
    void agreesWithAPlainSearch() {
        Seeds.forEach(120, seed -> {
            PlainAnswers plain = new PlainAnswers(RandomPuzzles.of(seed), seed);
            ShortestSolver solver = new ShortestSolver(plain.puzzle, plain.metric, MEMORY, WORKERS);
            Random random = new Random(seed);
            for (int i = 0; i < 12; i++) {
                Position some = plain.within(Integer.MAX_VALUE, random);
                Position position =
                        i % 2 == 0 ? some : some.after(RandomPuzzles.permutation(plain.puzzle.sets(), random));
                SearchOutcome outcome = solver.solve(position, () -> true);
                if (plain.reaches(position)) {
                    plain.check(position, outcome);
                } else {
                    assertThat(outcome).isEqualTo(new SearchOutcome.Unsolvable());
                }
            }
        });
    }

    @Test
    void listsEachShortestSolutionInOneOfItsOrders() {
        Seeds.forEach(120, seed -> {
            PlainAnswers plain = new PlainAnswers(RandomPuzzles.of(seed), seed);
            Position position = plain.within(6, new Random(seed));
            SearchOutcome.Solved solved =
                    (SearchOutcome.Solved) new ShortestSolver(plain.puzzle, plain.metric, MEMORY, WORKERS)
                            .solve(position, Integer.MAX_VALUE, () -> true, length -> {});
            plain.check(position, solved);
            assertThat(solved.solutions().stream().flatMap(moves -> reorderings(moves, plain.metric).stream()))
                    .containsExactlyInAnyOrderElementsOf(plain.solutions(position));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"utsuro", "rings", "twiddle-4x2"})
    void listsEveryOrderOnAFlatPuzzle(String name) {
        Seeds.forEach(3, seed -> {
            PlainAnswers plain = new PlainAnswers(Puzzles.named(name), seed);
            ShortestSolver solver = new ShortestSolver(plain.puzzle, plain.metric, MEMORY, WORKERS);
            Position position = plain.within(9, new Random(seed));
            Set<List<Turn>> all = plain.solutions(position);
            for (int most : List.of(all.size() + 1, (all.size() + 1) / 2)) {
                assertThat(((SearchOutcome.Solved) solver.solve(position, most, () -> true, length -> {})).solutions())
                        .hasSize(Math.min(most, all.size()))
                        .doesNotHaveDuplicates()
                        .isSubsetOf(all);
            }
        });
    }

    @Test
    void knowsATwistedCornerWithoutSearching() {
        Puzzle cube = Cube.puzzle();
        Position twisted = cube.parsePosition("0 1 2 3 4 5 6/1 0 0 0 0 0 0", new Notes());
        assertThat(new ShortestSolver(cube, Metric.HALF, MEMORY, WORKERS).solve(twisted, () -> false))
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
                new ShortestSolver(puzzle, Metric.QUARTER, MEMORY, WORKERS).solve(farthest, () -> true);
        assertThat(solved.moves()).hasSize(15);
        assertThat(farthest.after(solved.moves())).isEqualTo(puzzle.goal());
    }

    @Test
    void solvesAShortScrambleOfAHugePuzzle() {
        Puzzle twiddle = Puzzles.named("twiddle-9x9");
        Position position = new Scrambles(twiddle).afterMoves("A B BL' J", new Notes());
        SearchOutcome.Solved solved = (SearchOutcome.Solved)
                new ShortestSolver(twiddle, Metric.QUARTER, MEMORY, WORKERS).solve(position, () -> true);
        assertThat(solved.moves()).extracting(Turn::toString).containsExactly("J'", "B'", "A'", "BL");
    }

    /** A change that is meant only to make the search quicker must leave these counts alone. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            cube-2x2x2 | HALF      | R U F2 R' U2 F R2 U' F R U2,F U F' R2 U R' F2        | 4849
            utsuro-12  | QUARTER   | NW SE NE' SW2 NW' NE SE2 SW' NW NE2 SE' SW,NE NW SW' | 191147
            utsuro-8   | CLOCKWISE | NW' SE NE' SW2 NW NE2 SE',SE' SW' NW'                | 10179
            """)
    void searchesAFixedNumberOfPositions(String name, Metric metric, String scrambles, long positions) {
        Puzzle puzzle = Samples.puzzle(name);
        ShortestSolver solver = new ShortestSolver(puzzle, metric, MEMORY, WORKERS);
        for (String moves : Text.words(scrambles, ",")) {
            assertThat(solver.solve(puzzle.parsePosition(moves), () -> true)).isInstanceOf(SearchOutcome.Solved.class);
        }
        assertThat(solver.positionsSearched()).isEqualTo(positions);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void deepensThroughAFixedNumberOfPositionsOnAnyNumberOfThreads(int threads) {
        Puzzle twiddle = Puzzles.named("twiddle-4x4");
        ShortestSolver solver = new ShortestSolver(twiddle, Metric.HALF, MEMORY, new Threads(threads));
        SearchOutcome.Solved solved =
                (SearchOutcome.Solved) solver.solve(twiddle.parsePosition(DEEP, new Notes()), () -> true);
        assertThat(solved.moves()).hasSize(10);
        assertThat(solver.positionsSearched()).isEqualTo(3_044_396);
    }

    @Test
    void givesTheProvedBoundWhenTimeRunsOutAndCanGoOnLater() {
        Puzzle twiddle = Puzzles.named("twiddle-4x4");
        Position position = twiddle.parsePosition(DEEP, new Notes());
        SearchOutcome.Solved whole = (SearchOutcome.Solved)
                new ShortestSolver(twiddle, Metric.QUARTER, MEMORY, WORKERS).solve(position, () -> true);
        assertThat(position.after(whole.moves())).isEqualTo(twiddle.goal());
        ShortestSolver solver = new ShortestSolver(twiddle, Metric.QUARTER, MEMORY, Workers.ONE);
        List<Integer> bounds = new ArrayList<>();
        SearchOutcome outcome = solver.solve(position, () -> false);
        for (int questions = 4; !whole.equals(outcome); questions *= 2) {
            if (outcome instanceof SearchOutcome.Undecided undecided) {
                bounds.add(undecided.atLeast());
            } else {
                assertThat(((SearchOutcome.Solved) outcome).finished()).isFalse();
            }
            outcome = solver.solve(position, new WorkLimit(questions));
        }
        assertThat(bounds)
                .startsWith(1)
                .allMatch(bound -> bound <= whole.moves().size());
        assertThat(bounds).anyMatch(bound -> bound >= whole.moves().size() - 2);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 5_000, 200_000})
    void takesLongerInLittleMemoryAndGivesTheSameAnswer(long memory) {
        Puzzle cube = Cube.puzzle();
        Position position = new Scrambles(cube).afterMoves("R U F2 R' U2 F R2", new Notes());
        assertThat(new ShortestSolver(cube, Metric.HALF, memory, WORKERS).solve(position, () -> true))
                .isEqualTo(new ShortestSolver(cube, Metric.HALF, MEMORY, WORKERS).solve(position, () -> true));
    }

    /** All that comes of swapping neighbours that commute, and of making a half turn the other way round. */
    private static Set<List<Turn>> reorderings(List<Turn> moves, Metric metric) {
        Set<List<Turn>> all = new HashSet<>(Set.of(moves));
        for (Deque<List<Turn>> open = new ArrayDeque<>(all); !open.isEmpty(); ) {
            List<Turn> known = open.pop();
            for (int i = 0; i < known.size(); i++) {
                Turn turn = known.get(i);
                List<Turn> swapped = new ArrayList<>(known);
                if (i > 0
                        && commute(
                                turn.move().permutation(),
                                known.get(i - 1).move().permutation())) {
                    Collections.swap(swapped, i - 1, i);
                }
                List<Turn> reversed = new ArrayList<>(known);
                int order = turn.move().order();
                List<Turn> run = reversed.subList(i, Math.min(known.size(), i + order / 2));
                if (metric == Metric.QUARTER && 2 * Collections.frequency(run, turn) == order) {
                    Collections.fill(run, turn.inverse());
                }
                Stream.of(swapped, reversed).filter(all::add).forEach(open::push);
            }
        }
        return all;
    }

    private static boolean commute(Permutation first, Permutation second) {
        return first.then(second).equals(second.then(first));
    }
}
