package tsume.engine.shisen.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Exhaustive;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.RandomBoards;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;

class SolverTest {
    @ParameterizedTest
    @CsvFileSource(resources = "verdicts.tsv", delimiter = '\t', numLinesToSkip = 1)
    void agreesWithTheReferenceVerdicts(String verdict, String board) {
        assertThat(isSolvable(Board.parse(board), Slide.NONE)).isEqualTo(verdict.equals("solvable"));
    }

    /** The last column lists how many tiles each kind has. Cells that are left over stay empty. */
    @ParameterizedTest
    @CsvSource({
        "4x4, NONE, 4 4 2 2 2 2",
        "5x4, NONE, 4 4 4 2 2 2 2",
        "5x4, NONE, 6 2 2 2 2 2 2 2",
        "6x4, NONE, 8 2 2 2 2 2 2 2 2",
        "6x5, NONE, 6 4 4 2 2 2 2 2 2 2 2",
        "6x6, NONE, 8 6 2 2 2 2 2 2 2 2 2 2 2",
        "4x4, DOWN, 4 4 2 2 2 2",
        "5x4, DOWN, 6 2 2 2 2 2 2 2",
        "6x4, DOWN, 8 2 2 2 2 2 2 2 2",
        "5x5, DOWN, 6 4 2 2 2 2 2 2 2"
    })
    void agreesWithExhaustiveSearch(String size, Slide slide, String counts) {
        int solvable = 0;
        for (int seed = 0; seed < 300; seed++) {
            Board board = scatter(Size.parse(size), counts, seed);
            boolean expected = Exhaustive.isSolvable(board.under(Rules.STANDARD.with(slide)));
            assertThat(isSolvable(board, slide)).as("%s", board).isEqualTo(expected);
            solvable += expected ? 1 : 0;
        }
        assertThat(solvable).as("both verdicts are put to the test").isBetween(5, 295);
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "DOWN"})
    void solvesTheLargestBoards(Slide slide) {
        Board dealt = Dealer.SPREAD
                .deal(RandomBoards.LARGEST, Rules.STANDARD.with(slide), new Rng(1, 0))
                .board();
        assertThat(isSolvable(dealt, slide)).isTrue();
        assertThat(isSolvable(scatter(RandomBoards.LARGEST, "480", 1), slide)).isTrue();
    }

    @Test
    void clearsAnEmptyBoardInNoMoves() {
        assertThat(solve("../..")).isEqualTo(new Verdict.Solvable(List.of()));
    }

    @Test
    void namesAKindWithAnOddCount() {
        assertThat(solve("1 1 2/2 2 0")).isEqualTo(new Verdict.Unsolvable(new Reason.OddCount(2)));
    }

    @Test
    void namesOnlyTheKindsThatLockEachOtherIn() {
        assertThat(solve("1 2 4 3/1 4 2 3")).isEqualTo(new Verdict.Unsolvable(new Reason.Locked(List.of(2, 4))));
    }

    @Test
    void letsHangingTilesFallBeforeTheFirstMove() {
        assertThat(Solver.solve(Board.parse("A./.A").under(Rules.STANDARD.with(Slide.DOWN)), () -> true))
                .isEqualTo(new Verdict.Solvable(List.of(Move.parse("A2-B2"))));
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "DOWN"})
    void isUndecidedWhenToldToStop(Slide slide) {
        Board board = Dealer.SPREAD.deal(Preset.HARD.size(), 1).board();
        AtomicInteger polls = new AtomicInteger();
        assertThat(Solver.solve(board.under(Rules.STANDARD.with(slide)), () -> polls.incrementAndGet() <= 3))
                .isInstanceOfSatisfying(
                        Verdict.Undecided.class,
                        undecided -> assertThat(undecided.nodesSearched()).isPositive());
    }

    private static Verdict solve(String board) {
        return Solver.solve(Board.parse(board), () -> true);
    }

    /** Also checks the evidence: it replays a solution, and tries every order on the kinds of a lock. */
    private static boolean isSolvable(Board board, Slide slide) {
        Verdict verdict = Solver.solve(board.under(Rules.STANDARD.with(slide)), () -> true);
        if (verdict instanceof Verdict.Solvable solvable) {
            Exhaustive.assertClears(board.under(Rules.STANDARD.with(slide)), solvable.moves());
            return true;
        }
        if (((Verdict.Unsolvable) verdict).reason() instanceof Reason.Locked locked) {
            int[][] rows = board.rows();
            for (int[] row : rows) {
                Arrays.setAll(row, x -> locked.kinds().contains(row[x]) ? row[x] : 0);
            }
            assertThat(Exhaustive.isSolvable(Board.of(rows).under(Rules.STANDARD.with(slide))))
                    .isFalse();
        }
        return false;
    }

    private static Board scatter(Size size, String counts, long seed) {
        int[] tiles = new int[size.cells()];
        int placed = 0;
        int kind = 0;
        for (String count : counts.split(" ", -1)) {
            Arrays.fill(tiles, placed, placed + Integer.parseInt(count), ++kind);
            placed += Integer.parseInt(count);
        }
        new Rng(seed, 0).shuffle(tiles, tiles.length);
        int[][] rows = new int[size.height()][];
        Arrays.setAll(rows, y -> Arrays.copyOfRange(tiles, y * size.width(), (y + 1) * size.width()));
        return Board.of(rows);
    }
}
