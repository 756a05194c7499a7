package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.shisen.Preset;

class SmallScreenTest extends ShisenBrowserTest {
    /** The texts of the parts that reach past their container or the screen. */
    private static final String CUT_OFF = """
            box => [...box.querySelectorAll('h1, h2, p, dd, .button')].filter(part => {
              const [inner, outer] = [part, box].map(one => one.getBoundingClientRect());
              return inner.right > Math.min(outer.right, innerWidth) || inner.bottom > Math.min(outer.bottom, innerHeight);
            }).map(part => part.textContent)""";

    @ParameterizedTest
    @CsvSource({"844,390,en-GB", "568,320,ja-JP", "320,520,en-GB", "320,520,ko-KR"})
    void theScoreAndTheLongestResultFit(int width, int height, String locale) {
        useProfile(phone().setViewportSize(width, height).setLocale(locale));
        freezeTime("2026-12-25T03:00:00Z");
        open(EASY_7 + "&practice=1");
        open(EASY_7);
        assertCount("[data-best]", 1);
        tool("hint").click();
        pass(700);
        assertThat(page.locator(".scoreboard").evaluate(CUT_OFF)).isEqualTo(List.of());
        playAtOnce(winningOrder(Preset.EASY, 7));
        assertCount(".panel .muted", 1);
        page.locator(".panel").evaluate("panel => panel.getAnimations().forEach(rise => rise.finish())");
        assertThat(page.locator(".panel").evaluate(CUT_OFF)).isEqualTo(List.of());
    }
}
