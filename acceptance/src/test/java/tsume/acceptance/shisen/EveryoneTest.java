package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.Day;
import tsume.engine.Text;
import tsume.engine.shisen.Preset;

class EveryoneTest extends ShisenBrowserTest {
    @ParameterizedTest
    @EnumSource(
            value = ColorScheme.class,
            names = {"LIGHT", "DARK"})
    void axeFindsNothingOnAnyScreen(ColorScheme scheme) {
        useProfile((scheme == ColorScheme.DARK ? phone() : desktop())
                .setColorScheme(scheme)
                .setReducedMotion(ReducedMotion.REDUCE));
        open(EASY_7);
        assertThat(page.getAttribute("html", "data-theme")).isEqualTo(Text.keyword(scheme));
        tool("hint").click();
        assertAccessible();
        for (Locator opener : List.of(tool("menu"), tool("help"), button("Settings"))) {
            opener.click();
            assertAccessible();
            page.keyboard().press("Escape");
        }
        tool("pause").click();
        assertAccessible();
        tool("pause").click();
        playAtOnce(winningOrder(Preset.EASY, 7));
        assertAccessible();
        open("#/shisen?daily=today");
        playAtOnce(winningOrder(
                Preset.NORMAL,
                Day.parse(page.url().substring(page.url().indexOf('=') + 1)).digits()));
        for (String hash : List.of("#/", "#/shisen/daily", "#/shisen/history", "#/nowhere", "#/shisen?tiles=AB/CD")) {
            open(hash);
            assertAccessible();
        }
        tool("shuffle").click();
        tool("shuffle").click();
        assertStatus("lost");
        assertAccessible();
    }

    @ParameterizedTest
    @CsvSource({"ko-KR,ko,사천성", "ja-JP,ja,四川省", "fr-FR,en,Shisen-Sho"})
    void theBrowserChoosesTheLanguage(String locale, String language, String name) {
        useProfile(desktop().setLocale(locale));
        open(EASY_7);
        assertThat(page.getAttribute("html", "lang")).isEqualTo(language);
        assertText("nav [aria-current]", name);
    }

    @Test
    void settingsApplyInTheMiddleOfAGameAndAreKept() {
        open("#/shisen?tiles=AABB");
        button("Settings").click();
        page.getByLabel("Dark").check();
        page.getByLabel("한국어").check();
        assertThat(tile("A1").getAttribute("aria-label")).isEqualTo("주홍 동그라미, A1");
        page.reload();
        assertText("[data-tool=shuffle]", "섞기");
        assertThat(page.getAttribute("html", "data-theme")).isEqualTo("dark");
    }

    @Test
    void soundCanBeSwitchedOff() {
        useProfile(desktop());
        freezeTime("2026-12-25T03:00:00Z");
        page.addInitScript(
                "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { notes++ }");
        open(EASY_7);
        click("A1");
        page.clock().runFor(100);
        assertThat((int) page.evaluate("notes")).isPositive();

        button("Settings").click();
        page.getByLabel("Off").check();
        page.keyboard().press("Escape");
        page.evaluate("notes = 0");
        tool("shuffle").click();
        page.clock().runFor(100);
        assertThat(page.evaluate("notes")).isEqualTo(0);
    }

    @ParameterizedTest
    @EnumSource(
            value = ReducedMotion.class,
            names = {"REDUCE", "NO_PREFERENCE"})
    void nothingMovesUnderReducedMotion(ReducedMotion preference) {
        useProfile(desktop().setReducedMotion(preference));
        open("#/shisen?tiles=BB/AA&gravity=1");
        Object moving = page.evaluate("""
                async () => {
                  for (const cell of ['A2', 'B2']) document.querySelector(`[data-cell=${cell}]`).click();
                  await new Promise(requestAnimationFrame);
                  return document.getAnimations().length > 0;
                }""");
        assertThat(moving).isEqualTo(preference == ReducedMotion.NO_PREFERENCE);
    }
}
