package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Streaks, vibration and the celebration of a win. */
class FeelTest extends ShisenBrowserTest {
    private static final String WATCH = """
            Object.assign(window, { pitches: [], vibrations: 0 });
            window.AudioContext = class extends AudioContext { state = 'running' };
            OscillatorNode.prototype.start = function () { pitches.push(this.frequency.value) };
            OscillatorNode.prototype.stop = () => {};
            navigator.vibrate = () => vibrations++;""";

    @BeforeEach
    void openFourPairs() {
        useProfile(desktop());
        page.addInitScript(WATCH);
        freezeTime("2026-12-25T03:00:00Z");
        open("#/shisen?tiles=AABB/CCDD");
    }

    @Test
    void quickPairsCountUpAndRiseInPitchUntilThePlayerStalls() {
        double first = take("A1", "B1");
        assertCount(".streak-count", 0);
        assertThat(take("C1", "D1")).isGreaterThan(first);
        assertText(".streak-count", "×2");
        assertCount(".streak-bar[data-streak='2']", 1);
        page.clock().runFor(4000);
        assertCount(".streak-bar[data-streak='0']", 1);
        assertThat(take("A2", "B2")).isEqualTo(first);
        assertCount(".streak-count", 0);
        assertThat(page.evaluate("vibrations")).isEqualTo(3);

        assertCount(".confetti", 0);
        take("C2", "D2");
        assertCount(".confetti", 1);
    }

    @Test
    void reducedMotionKeepsTheSoundButNeitherVibratesNorCelebrates() {
        chooseSetting("Reduced");
        assertThat(take("A1", "B1")).isPositive();
        click("C1", "D1", "A2", "B2");
        take("C2", "D2");
        assertStatus("won");
        assertCount(".confetti", 0);
        assertThat(page.evaluate("vibrations")).isEqualTo(0);
    }

    @Test
    void withSoundOffAPairIsSilentAndStill() {
        chooseSetting("Off");
        assertThat(take("A1", "B1")).isZero();
        assertTiles(6);
        assertThat(page.evaluate("vibrations")).isEqualTo(0);
    }

    /** Returns the last pitch that sounded, or 0. */
    private double take(String first, String second) {
        click(first, second);
        page.clock().runFor(100);
        List<?> pitches = (List<?>) page.evaluate("pitches.splice(0)");
        return pitches.isEmpty() ? 0 : ((Number) pitches.get(pitches.size() - 1)).doubleValue();
    }
}
