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
import tsume.engine.shisen.Gravity;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.RandomBoards;
import tsume.engine.shisen.Size;

class SolverTest {
    @ParameterizedTest
    @CsvFileSource(resources = "verdicts.tsv", delimiter = '\t', numLinesToSkip = 1)
    void agreesWithTheReferenceVerdicts(String verdict, String board) {
        assertThat(isSolvable(Board.parse(board), Gravity.OFF)).isEqualTo(verdict.equals("solvable"));
    }

    /** The last column lists how many tiles each kind has. Cells that are left over stay empty. */
    @ParameterizedTest
    @CsvSource({
        "4x4, OFF, 4 4 2 2 2 2",
        "5x4, OFF, 4 4 4 2 2 2 2",
        "5x4, OFF, 6 2 2 2 2 2 2 2",
        "6x4, OFF, 8 2 2 2 2 2 2 2 2",
        "6x5, OFF, 6 4 4 2 2 2 2 2 2 2 2",
        "6x6, OFF, 8 6 2 2 2 2 2 2 2 2 2 2 2",
        "4x4, ON, 4 4 2 2 2 2",
        "5x4, ON, 6 2 2 2 2 2 2 2",
        "6x4, ON, 8 2 2 2 2 2 2 2 2",
        "5x5, ON, 6 4 2 2 2 2 2 2 2"
    })
    void agreesWithExhaustiveSearch(String size, Gravity gravity, String counts) {
        int solvable = 0;
        for (int seed = 0; seed < 300; seed++) {
            Board board = scatter(Size.parse(size), counts, seed);
            boolean expected = Exhaustive.isSolvable(board, gravity);
            assertThat(isSolvable(board, gravity)).as("%s", board).isEqualTo(expected);
            solvable += expected ? 1 : 0;
        }
        assertThat(solvable).as("both verdicts are put to the test").isBetween(5, 295);
    }

    @ParameterizedTest
    @EnumSource(Gravity.class)
    void solvesTheLargestBoards(Gravity gravity) {
        Board dealt =
                Dealer.SPREAD.deal(RandomBoards.LARGEST, gravity, new Rng(1, 0)).board();
        assertThat(isSolvable(dealt, gravity)).isTrue();
        assertThat(isSolvable(scatter(RandomBoards.LARGEST, "480", 1), gravity)).isTrue();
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
        assertThat(Solver.solve(Board.parse("A./.A"), Gravity.ON, () -> true))
                .isEqualTo(new Verdict.Solvable(List.of(Move.parse("A2-B2"))));
    }

    @ParameterizedTest
    @EnumSource(Gravity.class)
    void isUndecidedWhenToldToStop(Gravity gravity) {
        Board board = Dealer.SPREAD.deal(Preset.HARD.size(), 1).board();
        AtomicInteger polls = new AtomicInteger();
        assertThat(Solver.solve(board, gravity, () -> polls.incrementAndGet() <= 3))
                .isInstanceOfSatisfying(
                        Verdict.Undecided.class,
                        undecided -> assertThat(undecided.nodesSearched()).isPositive());
    }

    private static Verdict solve(String board) {
        return Solver.solve(Board.parse(board), Gravity.OFF, () -> true);
    }

    /** Also checks the evidence: it replays a solution, and tries every order on the kinds of a lock. */
    private static boolean isSolvable(Board board, Gravity gravity) {
        Verdict verdict = Solver.solve(board, gravity, () -> true);
        if (verdict instanceof Verdict.Solvable solvable) {
            Exhaustive.assertClears(board, gravity, solvable.moves());
            return true;
        }
        if (((Verdict.Unsolvable) verdict).reason() instanceof Reason.Locked locked) {
            int[][] rows = board.rows();
            for (int[] row : rows) {
                Arrays.setAll(row, x -> locked.kinds().contains(row[x]) ? row[x] : 0);
            }
            assertThat(Exhaustive.isSolvable(Board.of(rows), gravity)).isFalse();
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
