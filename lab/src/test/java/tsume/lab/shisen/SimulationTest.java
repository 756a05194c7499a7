package tsume.lab.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.BadInput;
import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;

class SimulationTest {
    private static final Size SIZE = Preset.HARD.size();
    private static final Simulation OFTEN_STUCK = new Simulation(SIZE, Dealer.UNIFORM, Policy.RANDOM, 3, 2001);

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 16})
    void oneSeedGivesOneResultOnAnyNumberOfThreads(int threads) {
        assertThat(OFTEN_STUCK.run(threads, done -> {}))
                .usingRecursiveComparison()
                .isEqualTo(OFTEN_STUCK.run(1, done -> {}));
    }

    @Test
    void everyGameIsReportedAndEndsOneWay() {
        AtomicInteger reported = new AtomicInteger();
        Tally tally = OFTEN_STUCK.run(2, reported::addAndGet);
        int stuck = tally.clearedWith(1).count()
                + tally.clearedWith(2).count()
                + tally.failed().count();
        assertThat(reported).hasValue(2001);
        assertThat(tally.clearedWith(0).count() + stuck).isEqualTo(2001);
        assertThat(tally.stuckNearTheEnd().orElseThrow().trials()).isEqualTo(stuck);
    }

    @Test
    void eachGameIsDealtFromItsOwnStream() {
        double mean = IntStream.range(0, 300)
                .map(game -> Dealer.SPREAD
                        .deal(SIZE, Rules.STANDARD, new Rng(7, game))
                        .board()
                        .moves()
                        .size())
                .average()
                .orElseThrow();
        assertThat(new Simulation(SIZE, Dealer.SPREAD, Policy.RANDOM, 7, 300)
                        .run(2, done -> {})
                        .openingPairs()
                        .mean())
                .isEqualTo(mean);
    }

    @Test
    void aSizeThatCannotBeDealtIsBadInput() {
        Simulation odd = new Simulation(new Size(3, 3), Dealer.SPREAD, Policy.RANDOM, 1, 10);
        assertThatThrownBy(() -> odd.run(2, done -> {})).isInstanceOf(BadInput.class);
    }
}
