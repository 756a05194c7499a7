package tsume.engine.shisen.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.BadInput;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Exhaustive;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Rules;

class TrapsTest {
    private static final int PLAYOUTS = 3000;

    @ParameterizedTest
    @CsvSource({
        "1, 10x8, 1541478814, 0.038, J1-J6",
        "2, 12x7, -450052268, 0.019, A7-D7",
        "3, 12x8, 870799774, 0.010, F1-K1",
        "4, 13x8, -1088320157, 0.004, E2-F2",
        "5, 14x8, 569005884, 0.001, C8-H8"
    })
    void aSeedKeepsItsTrap(int grade, String size, int hash, double clearRate, String firstMove) {
        Trap trap = Traps.generate(1, grade);
        assertThat(trap.board().size()).hasToString(size);
        assertThat(trap.board().hashCode()).isEqualTo(hash);
        assertThat(trap.randomClearRate()).isEqualTo(clearRate);
        assertThat(trap.solution().get(0)).hasToString(firstMove);
    }

    @Test
    void trapsAreSolvableAndRandomPlayClearsEachGradeLessOften() {
        int easierWins = Integer.MAX_VALUE;
        for (int grade = 1; grade <= Traps.GRADES; grade++) {
            int gradeWins = 0;
            for (int seed = 2; seed <= 3; seed++) {
                Trap trap = Traps.generate(seed, grade);
                Exhaustive.assertClears(trap.board(), trap.solution());
                int wins = countRandomWins(trap.board());
                // At one in ten, 250 wins would be three standard deviations too few.
                assertThat(wins).isLessThan(250);
                gradeWins += wins;
            }
            assertThat(gradeWins).isLessThan(easierWins);
            easierWins = gradeWins;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, Traps.GRADES + 1})
    void refusesAGradeThatDoesNotExist(int grade) {
        assertThatThrownBy(() -> Traps.generate(1, grade)).isInstanceOf(BadInput.class);
    }

    /** With another generator, and its own loop. */
    private static int countRandomWins(Board board) {
        Random random = new Random(1);
        int wins = 0;
        for (int playout = 0; playout < PLAYOUTS; playout++) {
            Pairs pairs = new Pairs(board.size(), Rules.STANDARD, board.copyOfKinds(), Dealer.KINDS);
            int tiles = board.size().cells();
            for (pairs.reload(); pairs.legalCount() > 0; tiles -= 2) {
                pairs.remove(pairs.legal(random.nextInt(pairs.legalCount())));
            }
            wins += tiles == 0 ? 1 : 0;
        }
        return wins;
    }
}
