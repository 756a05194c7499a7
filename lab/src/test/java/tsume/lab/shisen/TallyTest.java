package tsume.lab.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.shisen.game.SimulatedPlayer.Outcome;

class TallyTest {
    @Test
    void sumsUpItsGames() {
        Tally tally = new Tally();
        List.of(new Outcome(3, 0, 0), new Outcome(10, 1, 8), new Outcome(12, 2, 10), new Outcome(25, 3, 30))
                .forEach(tally::add);
        assertThat(List.of(tally.clearedWith(0), tally.clearedWith(1), tally.clearedWith(2), tally.failed()))
                .containsOnly(new Rate(1, 4));
        assertThat(tally.openingPairs()).isEqualTo(new Histogram.Summary(12.5, 3, 10, 25));
        assertThat(tally.stuckTiles()).contains(new Histogram.Summary(16, 8, 10, 30));
        assertThat(tally.stuckNearTheEnd()).contains(new Rate(1, 3));
    }

    @Test
    void saysNothingOfBeingStuckIfNoGameWas() {
        Tally tally = new Tally();
        tally.add(new Outcome(3, 0, 0));
        assertThat(tally.stuckTiles()).isEmpty();
        assertThat(tally.stuckNearTheEnd()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"50, 100, 0.4038, 0.5962", "0, 20, 0, 0.1611", "20, 20, 0.8389, 1"})
    void aRateHasWilsonsInterval(int count, int trials, double low, double high) {
        Rate rate = new Rate(count, trials);
        assertThat(rate.low()).isCloseTo(low, within(0.00005));
        assertThat(rate.high()).isCloseTo(high, within(0.00005));
    }
}
