package tsume.lab.twist.any;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tsume.engine.Notes;
import tsume.engine.Rng;
import tsume.engine.Workers;
import tsume.engine.twist.any.AnyOutcome;
import tsume.engine.twist.any.AnySolver;
import tsume.engine.twist.any.Scrambler;
import tsume.engine.twist.any.WorkLimit;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.format.tws.TwsReader;
import tsume.engine.twist.format.tws.TwsWriter;
import tsume.engine.twist.group.StabiliserChain;
import tsume.engine.twist.model.Illegal;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.jvm.Threads;
import tsume.lab.twist.PlainDistances;
import tsume.lab.twist.RandomPuzzles;
import tsume.lab.twist.Seeds;

class AnySolverTest {
    /** Too little for the search for a shortest solution to get far, so that the macros do the work. */
    private static final long LITTLE_MEMORY = 1 << 20;

    private static final long MEMORY = 1 << 26;
    /** Only a failing test uses all of it. */
    private static final int PLENTY = 1_000_000;

    @Test
    void lengthsAndBoundsAgreeWithAPlainSearch() {
        Seeds.forEach(60, seed -> {
            Puzzle puzzle = seed % 2 == 0 ? RandomPuzzles.of(seed) : RandomPuzzles.withIllegal(seed);
            Metric metric = List.of(Metric.values()).get((int) (seed % 3));
            Map<Position, Integer> distances = PlainDistances.of(puzzle.goal(), puzzle.turns(metric), puzzle::isLegal);
            AnySolver solver = new AnySolver(puzzle, metric, MEMORY, new Threads(2));
            Random random = new Random(seed);
            for (int i = 0; i < 6; i++) {
                Position position = walk(puzzle, metric, random);
                if (i % 2 == 1) {
                    position = position.after(RandomPuzzles.permutation(puzzle.sets(), random));
                }
                AnyOutcome outcome = solver.solve(position, new WorkLimit(PLENTY));
                if (distances.containsKey(position)) {
                    AnyOutcome.Solved solved = replayed(puzzle, metric, position, outcome);
                    assertThat(solved.moves()).hasSize(distances.get(position));
                    assertThat(solved.shortest()).isTrue();
                } else if (puzzle.isLegal(position)) {
                    assertThat(outcome).isEqualTo(new AnyOutcome.Unsolvable());
                }
            }
        });
    }

    @Test
    void solvesLargePuzzlesWithIdenticalPiecesTwistsAndWildcards() {
        List<AnyOutcome.Solved> answers = new ArrayList<>();
        Seeds.forEach(18, seed -> {
            Puzzle puzzle = RandomPuzzles.large(seed);
            Metric metric = List.of(Metric.values()).get((int) (seed % 3));
            answers.add(firstSolution(puzzle, metric, walk(puzzle, metric, new Random(seed))));
        });
        assertThat(answers).filteredOn(answer -> !answer.shortest()).hasSizeGreaterThan(5);
    }

    @Test
    void solvesALargePuzzleWithoutEndingATurnInAnIllegalPosition() {
        Puzzle free = asTws("twiddle-4x4");
        Puzzle puzzle = free.withIllegal(List.of(
                new Illegal(free.sets().get(0), 5, 0),
                new Illegal(free.sets().get(0), 6, 0),
                new Illegal(free.sets().get(0), 10, 15)));
        for (Metric metric : List.of(Metric.QUARTER, Metric.HALF)) {
            assertThat(firstSolution(puzzle, metric, walk(puzzle, metric, new Random(1)))
                            .shortest())
                    .isFalse();
        }
    }

    @Test
    void aRandomTwiddleTakesAtMostFortyMoves() {
        Puzzle puzzle = Puzzles.named("twiddle-4x4");
        Scrambler scrambler = new Scrambler(puzzle, Metric.QUARTER);
        for (int seed = 0; seed < 3; seed++) {
            Position position = scrambler.position(new Rng(seed, 0));
            assertThat(firstSolution(puzzle, Metric.QUARTER, position).moves()).hasSizeLessThanOrEqualTo(40);
        }
    }

    @Test
    void moreWorkGivesAShorterSolution() {
        Puzzle puzzle = Puzzles.named("twiddle-6x6");
        Position position = walk(puzzle, Metric.QUARTER, new Random(1));
        List<Integer> lengths = new ArrayList<>();
        BooleanSupplier limit = new WorkLimit(PLENTY / 20);
        AnyOutcome outcome = new AnySolver(puzzle, Metric.QUARTER, MEMORY, Workers.ONE)
                .solve(position, () -> lengths.size() < 2 && limit.getAsBoolean(), moves -> lengths.add(moves.size()));
        assertThat(lengths).hasSize(2);
        assertThat(replayed(puzzle, Metric.QUARTER, position, outcome).moves())
                .hasSize(lengths.get(1))
                .hasSizeLessThan(lengths.get(0));
    }

    @Test
    void provesAWrongParityUnsolvableBesideManyIdenticalPieces() {
        Puzzle puzzle = TwsReader.read(
                "Set TILE 30 1\nSet KEY 3 1\nSolved\nTILE\n" + thirty(slot -> slot / 10 + 1)
                        + "\nKEY\n1 2 3\nEnd\nMove A\nTILE\n" + thirty(slot -> (slot + 1) % 30 + 1)
                        + "\nEnd\nMove B\nTILE\n" + thirty(slot -> (slot < 4 ? (slot + 1) % 4 : slot) + 1)
                        + "\nKEY\n2 3 1\nEnd\n",
                "keys",
                new Notes());
        assertThat(StabiliserChain.of(puzzle)).isEmpty();
        Position swapped = puzzle.parsePosition(thirty(slot -> slot % 3 + 1) + " 2 1 3");
        assertThat(new AnySolver(puzzle, Metric.HALF, LITTLE_MEMORY, Workers.ONE).solve(swapped, new WorkLimit(PLENTY)))
                .isEqualTo(new AnyOutcome.Unsolvable());
        firstSolution(puzzle, Metric.HALF, puzzle.parsePosition(thirty(slot -> slot % 3 + 1) + " 2 3 1"));
    }

    @Test
    void runningOutOfTimeOrMemoryKeepsWhatIsKnown() {
        Puzzle puzzle = Puzzles.named("twiddle-4x4");
        Position position = walk(puzzle, Metric.QUARTER, new Random(1));
        AnySolver solver = new AnySolver(puzzle, Metric.QUARTER, LITTLE_MEMORY, Workers.ONE);
        assertThat(solver.solve(position, new WorkLimit(10)))
                .isInstanceOfSatisfying(
                        AnyOutcome.Undecided.class,
                        undecided -> assertThat(undecided.atLeast()).isPositive());
        AnyOutcome outcome = solver.solve(position, new WorkLimit(PLENTY), moves -> {
            throw new OutOfMemoryError();
        });
        assertThat(replayed(puzzle, Metric.QUARTER, position, outcome).atLeast())
                .isPositive();
    }

    private static AnyOutcome.Solved firstSolution(Puzzle puzzle, Metric metric, Position position) {
        boolean[] found = {false};
        BooleanSupplier limit = new WorkLimit(PLENTY);
        AnyOutcome outcome = new AnySolver(puzzle, metric, 4 * LITTLE_MEMORY, Workers.ONE)
                .solve(position, () -> !found[0] && limit.getAsBoolean(), moves -> found[0] = true);
        return replayed(puzzle, metric, position, outcome);
    }

    private static AnyOutcome.Solved replayed(Puzzle puzzle, Metric metric, Position position, AnyOutcome outcome) {
        assertThat(outcome).isInstanceOf(AnyOutcome.Solved.class);
        AnyOutcome.Solved solved = (AnyOutcome.Solved) outcome;
        assertThat(Replay.of(puzzle, metric, position, solved.moves())).isEqualTo(puzzle.goal());
        assertThat(solved.atLeast()).isLessThanOrEqualTo(solved.moves().size());
        return solved;
    }

    private static Position walk(Puzzle puzzle, Metric metric, Random random) {
        List<Turn> turns = puzzle.turns(metric);
        Position position = puzzle.goal();
        for (int step = 0; step < 1000; step++) {
            Position next = position.after(turns.get(random.nextInt(turns.size())));
            position = puzzle.isLegal(next) ? next : position;
        }
        return position;
    }

    private static Puzzle asTws(String name) {
        return TwsReader.read(TwsWriter.write(Puzzles.named(name)), name, new Notes());
    }

    private static String thirty(IntUnaryOperator number) {
        return IntStream.range(0, 30).map(number).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }
}
