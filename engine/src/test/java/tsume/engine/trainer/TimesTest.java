package tsume.engine.trainer;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.trainer.Times.DNF;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TimesTest {
    @Test
    void anAverageDropsTheBestAndTheWorstAndRoundsToHundredths() {
        Times times = times(99_000, 1000, 3010, 9000, 3010, 4000);
        assertThat(times.average(5)).contains(3340.0);
        assertThat(times.average(12)).isEmpty();
        assertThat(times.best()).contains(1000.0);
        assertThat(times(1, 10, 20, 20, 99).average(5)).contains(20.0);
    }

    @Test
    void oneUnfinishedSolveIsTheWorstAndTwoSpoilTheAverage() {
        assertThat(times(1000, 2000, DNF, 3000, 4000).average(5)).contains(3000.0);
        assertThat(times(1000, 2000, DNF, DNF, 4000).average(5)).contains(DNF);
        assertThat(times(DNF).best()).isEmpty();
    }

    @Test
    void theBestAverageIsOfConsecutiveSolves() {
        assertThat(times(9000, 2000, 2000, 2000, 1000, 9000, DNF, DNF).bestAverage(5))
                .contains(2000.0);
    }

    private static Times times(double... millis) {
        Times times = new Times();
        Arrays.stream(millis).forEach(times::add);
        return times;
    }
}
