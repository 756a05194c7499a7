package tsume.lab.twist.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Workers;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.pattern.PatternTables;
import tsume.engine.twist.solve.DeepeningSolver;
import tsume.engine.twist.solve.SearchOutcome;
import tsume.engine.twist.solve.ShortestSolver;
import tsume.engine.twist.solve.TurnOrder;
import tsume.jvm.Threads;
import tsume.lab.twist.RandomPuzzles;
import tsume.lab.twist.Seeds;

/** IDA* by itself, since the choice by estimate never gives it a puzzle that a plain search can check. */
class DeepeningSolverTest {
    private static final long MEMORY = 1L << 26;
    private static final Workers WORKERS = new Threads(2);
    private static final int LISTED = 50;

    @Test
    void agreesWithAPlainSearchWhateverItsTablesHold() {
        Seeds.forEach(150, seed -> {
            Random random = new Random(seed);
            // Little memory splits even a small puzzle among several tables.
            check(new PlainAnswers(RandomPuzzles.of(seed), seed), random.nextBoolean() ? MEMORY : 60_000, random);
        });
    }

    /** These have turns and mirrors, through which one table speaks of several groups of pieces. */
    @ParameterizedTest
    @ValueSource(strings = {"utsuro", "rings", "twiddle-3x2", "twiddle-4x2"})
    void agreesWithAPlainSearchOnSymmetricPuzzles(String name) {
        Seeds.forEach(3, seed -> check(new PlainAnswers(Puzzles.named(name), seed), 100_000, new Random(seed)));
    }

    @Test
    void neverSolvesAnUnreachablePosition() {
        AtomicInteger proved = new AtomicInteger();
        Seeds.forEach(60, seed -> {
            PlainAnswers plain = new PlainAnswers(RandomPuzzles.of(seed), seed);
            Position position =
                    plain.puzzle.goal().after(RandomPuzzles.permutation(plain.puzzle.sets(), new Random(seed)));
            DeepeningSolver solver = solver(plain, MEMORY);
            while (solver.tables().improvementCost() < PatternTables.NEVER) {
                solver.tables().improve(() -> true);
            }
            SearchOutcome outcome = solver.search(position, 1, 1, () -> true);
            if (plain.reaches(position)) {
                assertThat(outcome).isNotEqualTo(new SearchOutcome.Unsolvable());
            } else {
                assertThat(outcome).isIn(new SearchOutcome.Unsolvable(), new SearchOutcome.Undecided(2));
                proved.addAndGet(outcome instanceof SearchOutcome.Unsolvable ? 1 : 0);
            }
        });
        assertThat(proved).hasPositiveValue();
    }

    private static void check(PlainAnswers plain, long memory, Random random) {
        Puzzle puzzle = plain.puzzle;
        DeepeningSolver solver = solver(plain, memory);
        ShortestSolver other = new ShortestSolver(puzzle, plain.metric, MEMORY, WORKERS);
        for (int round = 0; round < 6; round++) {
            Position position = plain.within(round == 0 ? 3 : 7, random);
            int distance = plain.distance(position);
            for (int length = 1; length < distance; length++) {
                assertThat(solver.search(position, length, 1, () -> true))
                        .isEqualTo(new SearchOutcome.Undecided(length + 1));
            }
            if (distance > 0) {
                SearchOutcome outcome = solver.search(position, distance, LISTED, () -> true);
                plain.check(position, outcome);
                assertThat(outcome).isEqualTo(other.solve(position, LISTED, () -> true, length -> {}));
            }
            // Every other improvement runs out of time part of the way.
            AtomicInteger questions = new AtomicInteger(round % 2 == 0 ? Integer.MAX_VALUE : random.nextInt(20));
            if (solver.tables().improvementCost() < PatternTables.NEVER) {
                solver.tables().improve(() -> questions.decrementAndGet() > 0);
            }
            assertThat(solver.tables().bytes()).isLessThanOrEqualTo(memory);
        }
    }

    private static DeepeningSolver solver(PlainAnswers plain, long memory) {
        return new DeepeningSolver(plain.puzzle, new TurnOrder(plain.puzzle, plain.metric), memory, WORKERS);
    }
}
