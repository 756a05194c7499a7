package tsume.engine.shisen.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;
import tsume.engine.shisen.solver.Traps;
import tsume.engine.shisen.solver.Verdict;

class GeneratorTest {
    private static final Level.Dealt SMALL = Level.Dealt.of(Layout.of(new Size(6, 4)), Rules.STANDARD.with(Slide.LEFT));

    @Test
    void countsWinningFirstMovesAsAnExhaustiveSearchDoes() {
        for (int seed = 0; seed < 30; seed++) {
            Board board = Dealer.UNIFORM
                    .deal(new Size(4, 4), SMALL.rules().with(Border.CLOSED), new Rng(seed, 0))
                    .board();
            Grade grade = Grader.grade(board, 3, seed, () -> true);
            assertThat(grade.winningFirstMoves())
                    .isEqualTo(board.moves().stream()
                            .filter(move -> chance(board.after(move), new HashMap<>()) > 0)
                            .toList());
            assertThat(grade(board).randomWins()).isCloseTo(chance(board, new HashMap<>()), within(0.06));
        }
    }

    @Test
    void aSearchThatIsStoppedDecidesNothing() {
        Grade grade = Grader.grade(Traps.generate(1, 1).board(), 1, 0, () -> false);
        assertThat(grade.verdict()).isInstanceOf(Verdict.Undecided.class);
        assertThat(grade.undecidedFirstMoves()).isEqualTo(grade.firstMoves());
    }

    @Test
    void findsATrapWithASingleWinningFirstMove() {
        Generator.Found found = generator(SMALL).one(Difficulty.TRAP.withSingleFirstMove());
        assertThat(found.grade()).isEqualTo(grade(found.board()));
        assertThat(found.grade().randomWins()).isLessThanOrEqualTo(0.05);
        assertThat(found.board().moves())
                .hasSizeGreaterThan(1)
                .filteredOn(move -> chance(found.board().after(move), new HashMap<>()) > 0)
                .hasSize(1);
    }

    @Test
    void aPackRunsFromEasyToHardAndRepeatsWithItsSeed() {
        Difficulty wanted = new Difficulty(0.2, 0.8, false);
        for (int level = 0; level < 3; level++) {
            Generator.Found found = generator(SMALL).ofPack(wanted, level, 3);
            assertThat(grade(found.board()).randomWins()).isCloseTo(0.7 - 0.2 * level, within(0.1001));
            assertThat(generator(SMALL).ofPack(wanted, level, 3)).isEqualTo(found);
        }
    }

    @Test
    void saysWhenARangeCannotBeMet() {
        Level.Dealt alike = Level.Dealt.of(Layout.of(new Size(2, 2)), Rules.STANDARD);
        assertThatThrownBy(() -> generator(alike).one(Difficulty.TRAP)).hasMessage("DIFFICULTY_UNMET [4000, 100]");
    }

    private static Generator generator(Level.Dealt level) {
        return new Generator(level, 1, () -> true);
    }

    private static Grade grade(Board board) {
        return Grader.grade(board, Grader.GAMES, Grader.SEED, () -> true);
    }

    /** The exact chance that random play clears a board. */
    private static double chance(Board board, Map<Board, Double> known) {
        if (!known.containsKey(board)) {
            double mean = board.moves().stream()
                    .mapToDouble(move -> chance(board.after(move), known))
                    .average()
                    .orElse(board.isCleared() ? 1 : 0);
            known.put(board, mean);
        }
        return known.get(board);
    }
}
