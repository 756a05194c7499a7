package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Problem;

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

    @Test
    void refusesAnOddNumberOfCells() {
        assertRefused(() -> Dealer.SPREAD.deal(new Size(3, 5), 1), Problem.ODD_SIZE, "3x5");
    }
}
