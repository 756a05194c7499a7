package tsume.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tsume.engine.Refusals.assertRefused;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RngTest {
    @Test
    void everyOrderOfAShuffleIsAboutEquallyLikelyAcrossStreams() {
        Map<String, Integer> orders = new HashMap<>();
        for (int stream = 0; stream < 60_000; stream++) {
            int[] values = {1, 2, 3};
            new Rng(1, stream).shuffle(values, values.length);
            orders.merge(Arrays.toString(values), 1, Integer::sum);
        }
        // Four standard deviations.
        assertThat(orders.values())
                .hasSize(6)
                .allSatisfy(count -> assertThat(count).isCloseTo(10_000, within(365)));
    }

    @Test
    void bothHalvesOfTheSeedAndTheStreamMatter() {
        assertThat(Stream.of(new Rng(0, 0), new Rng(1, 0), new Rng(1L << 32, 0), new Rng(0, 1))
                        .map(rng -> rng.below(Integer.MAX_VALUE)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aSeedIsAnyLong() {
        assertThat(Rng.parseSeed("-9223372036854775808")).isEqualTo(Long.MIN_VALUE);
        assertThat(Rng.parseSeed(" ７ ")).isEqualTo(7);
        assertRefused(() -> Rng.parseSeed("9223372036854775808"), Problem.BAD_SEED, "9223372036854775808");
    }
}
