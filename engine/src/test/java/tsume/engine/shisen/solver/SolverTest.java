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
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Exhaustive;
import tsume.engine.shisen.Layout;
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
        assertThat(isSolvable(Board.parse(board))).isEqualTo(verdict.equals("solvable"));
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
            Board board = scatter(Size.parse(size), counts, seed).under(Rules.STANDARD.with(slide));
            boolean expected = Exhaustive.isSolvable(board);
            assertThat(isSolvable(board)).as("%s", board).isEqualTo(expected);
            solvable += expected ? 1 : 0;
        }
        assertThat(solvable).as("both verdicts are put to the test").isBetween(5, 295);
    }

    @Test
    void agreesWithExhaustiveSearchUnderEveryCombinationOfRules() {
        Rng rng = new Rng(1, 0);
        int solvable = 0;
        for (Rules rules : RandomBoards.everyRuleSet()) {
            for (int i = 0; i < 16; i++) {
                Size size = new Size(4 + rng.below(2), 3 + rng.below(2));
                Layout layout = RandomBoards.layout(size, i % 2 == 0 ? 100 : 80, i % 4 < 2 ? 0 : 15, rng);
                Board tiles = layout.unshuffled(Math.max(1, layout.places() / 2 - rng.below(4)), rules);
                Board board = Dealer.UNIFORM.shuffle(tiles, rng).board();
                boolean expected = Exhaustive.isSolvable(board);
                assertThat(isSolvable(board)).as(board::query).isEqualTo(expected);
                solvable += expected ? 1 : 0;
            }
        }
        assertThat(solvable).as("both verdicts are put to the test").isBetween(500, 1400);
    }

    /** A wrong jump back loses a solution, and these boards, too large for the plain search, have few to spare. */
    @Test
    void neverCallsADealtBoardUnsolvable() {
        Rng rng = new Rng(2, 0);
        for (Rules rules : RandomBoards.everyRuleSet()) {
            for (int i = 0; i < 8; i++) {
                Layout layout = RandomBoards.layout(new Size(7, 6), 100, i % 2 * 10, rng);
                Board tiles = layout.unshuffled(layout.places() * 2 / 5, rules);
                if (Dealer.SPREAD.canShuffle(tiles)) {
                    Board board = Dealer.SPREAD.shuffle(tiles, rng).board();
                    assertThat(isSolvable(board)).as(board::query).isTrue();
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "LEFT"})
    void namesAKindThatAWallSplitsIntoOddHalves(Slide slide) {
        Board board = Board.ofNumbered("/1,1,1,1,1,x,1,1,1,1,1".repeat(7).substring(1));
        assertThat(Solver.solve(board.under(Rules.STANDARD.with(Border.CLOSED).with(slide)), () -> true))
                .isEqualTo(new Verdict.Unsolvable(new Reason.Locked(List.of(1))));
    }

    @Test
    void namesALockThatOnlyTheRulesMake() {
        assertThat(Solver.solve(Board.parse("ABABCC").under(Rules.STANDARD.withBends(1)), () -> true))
                .isEqualTo(new Verdict.Unsolvable(new Reason.Locked(List.of(1, 2))));
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "DOWN"})
    void solvesTheLargestBoards(Slide slide) {
        Board dealt = Dealer.SPREAD
                .deal(RandomBoards.LARGEST, Rules.STANDARD.with(slide), new Rng(1, 0))
                .board();
        assertThat(isSolvable(dealt)).isTrue();
        assertThat(isSolvable(scatter(RandomBoards.LARGEST, "480", 1).under(dealt.rules())))
                .isTrue();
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
    private static boolean isSolvable(Board board) {
        Verdict verdict = Solver.solve(board, () -> true);
        if (verdict instanceof Verdict.Solvable solvable) {
            Exhaustive.assertClears(board, solvable.moves());
            return true;
        }
        if (((Verdict.Unsolvable) verdict).reason() instanceof Reason.Locked locked) {
            int[][] rows = board.rows();
            for (int[] row : rows) {
                Arrays.setAll(
                        row,
                        x -> locked.kinds().contains(board.rules().matching().kindOf(row[x]))
                                ? row[x]
                                : Math.min(0, row[x]));
            }
            assertThat(Exhaustive.isSolvable(Board.of(rows).under(board.rules())))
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
