package tsume.lab.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Preset;

class PublishedFiguresTest {
    @ParameterizedTest
    @CsvSource({
        "EASY,   RANDOM,   97.2, 11.3",
        "NORMAL, RANDOM,   97.4, 15.7",
        "HARD,   RANDOM,   97.3, 18.5",
        "EASY,   LAST_TWO, 97.3, 11.3",
        "NORMAL, LAST_TWO, 97.0, 15.7",
        "HARD,   LAST_TWO, 96.7, 18.5",
        "EASY,   HINT,     97.0, 11.3",
        "NORMAL, HINT,     97.0, 15.7",
        "HARD,   HINT,     95.9, 18.5"
    })
    void theSpreadDealerComesCloseToTheStudy(Preset preset, Policy policy, double clearedPercent, double openingPairs) {
        Tally tally = new Simulation(preset.size(), Dealer.SPREAD, policy, 1, 100_000)
                .run(Runtime.getRuntime().availableProcessors(), done -> {});
        assertThat(100 * tally.clearedWith(0).share()).isCloseTo(clearedPercent, within(1.0));
        assertThat(tally.openingPairs().mean()).isCloseTo(openingPairs, within(0.6));
    }
}
