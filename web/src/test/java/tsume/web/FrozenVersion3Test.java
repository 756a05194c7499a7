package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Every release must find the same things in the {@link Frozen} samples of version 3. */
@ParameterizedClass
@ValueSource(strings = {"storage", "export"})
class FrozenVersion3Test {
    private final Tab tab;

    FrozenVersion3Test(String sample) {
        FakeHost host = new FakeHost("2026-12-26T10:00:00Z");
        Frozen.load(sample, 3, host);
        tab = host.openTab();
    }

    @Test
    void aReadyMadePuzzlesAttempts() {
        tab.open("puzzle=rings");
        assertThat(attempts())
                .satisfiesExactly(
                        row -> assertThat(row).contains(",timed,", ",3,,won,3,R L' R',1000,"),
                        row -> assertThat(row).contains(",timed,", ",3,,lost,0,,2000,"));
    }

    @Test
    void aPastedPuzzlesStreakInItsThirdRound() {
        tab.open("puzzle=goal:\n 10 말 3\n 4 5 6\nA: A1 B1 B2 A2\nB: B1 C1 C2 B2", "metric=clockwise");
        assertThat(attempts()).hasSize(2);
        tab.send("twist-run", "open", "mode=streak", "seed=4", "run=2");
        assertThat(tab.send("twist-run", "act", "action=resume").toString())
                .contains("\"optimum\":3", "\"inARow\":2", "\"longestStreak\":2");
        assertThat(tab.notices).isEmpty();
    }

    private Stream<String> attempts() {
        return tab.send("twist-progress", "csv").get("file").asString().lines().skip(1);
    }
}
