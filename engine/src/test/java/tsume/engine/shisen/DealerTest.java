package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Problem;
import tsume.engine.Rng;

class DealerTest {
    @ParameterizedTest
    @CsvSource({"EASY, 12", "NORMAL, 21", "HARD, 28"})
    void aPresetHasFourTilesOfEachOfItsFirstKinds(Preset preset, int kinds) {
        for (Dealer dealer : Dealer.values()) {
            Board board = dealer.deal(preset.size(), 1).board();
            assertThat(board.tiles().stream().map(board::kind).sorted())
                    .isEqualTo(IntStream.range(0, 4 * kinds)
                            .mapToObj(tile -> tile / 4 + 1)
                            .toList());
        }
    }

    /** A careless first pair can strand the ends of any of these 24 winding corridors. */
    @ParameterizedTest
    @CsvSource({"SPREAD", "PLAIN"})
    void dealsATightLayoutOfTheLargestSize(Dealer dealer) {
        String tops = "1,x,x,1,x,".repeat(6).replaceAll(",$", "/");
        String bars = "1,1,x,1,x,".repeat(6).replaceAll(",$", "/");
        String stems = "x,1,1,1,x,".repeat(6).replaceAll(",$", "/");
        String walls = "x,".repeat(30).replaceAll(",$", "/");
        String tiles = (tops + bars + stems + walls).repeat(4).replaceAll("/$", "");
        Board blanks = Board.ofQuery("bends=1&border=closed&tiles=" + tiles);
        Deal deal = dealer.shuffle(new Layout(blanks).unshuffled(30, blanks.rules()), new Rng(1, 0));
        Exhaustive.assertClears(deal.board(), deal.order());
    }

    @Test
    void namesThePlaceThatIsCutOffOnTheLargestBoard() {
        int[][] rows = Layout.of(RandomBoards.LARGEST).blanks().rows();
        rows[6][9] = rows[8][9] = rows[7][8] = rows[7][10] = Board.WALL;
        Board board = Board.of(rows);
        assertThat(Dealer.PLAIN.canShuffle(board)).isFalse();
        assertRefused(() -> Dealer.SPREAD.shuffle(board, new Rng(1, 0)), Problem.NO_DEAL, "J8");
        assertThat(Dealer.UNIFORM.shuffle(board, new Rng(1, 0)).board()).isEqualTo(board);
    }

    @Test
    void aLayoutKeepsOnlyThePlacesOfABoardAndCopiesNoneThatIsAlreadyBlank() {
        Board blanks = Board.ofNumbered("1,x,0,1");
        assertThat(new Layout(blanks).blanks()).isSameAs(blanks);
        assertThat(new Layout(Board.ofNumbered("7,x,0,2")).blanks()).isEqualTo(blanks);
        assertThat(new Layout(Board.ofQuery("tiles=1,x,0,1&bends=1")).blanks()).isEqualTo(blanks);
    }

    @Test
    void refusesAnOddNumberOfCells() {
        assertRefused(() -> Dealer.SPREAD.deal(new Size(3, 5), 1), Problem.ODD_SIZE, "3x5");
    }
}
