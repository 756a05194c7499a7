package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.CDPSession;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;

class InputTest extends ShisenBrowserTest {
    private static final String WATCH_FIRST_FRAMES = """
            window.firstFrames = [];
            addEventListener('pointerdown', () => requestAnimationFrame(() => {
              const shown = [...document.querySelectorAll('.tile-art')]
                .map(art => getComputedStyle(art))
                .filter(style => style.visibility === 'visible');
              firstFrames.push(`${shown.length} shown, ${shown.filter(style => style.boxShadow !== 'none').length} ringed`);
            }), true);""";

    @Test
    void tapsFasterThanTheAnimationAreAllTaken() {
        useProfile(phone());
        open(EASY_7);
        List<Finger> taps = new ArrayList<>();
        winningOrder(Preset.EASY, 7)
                .forEach(move -> taps.addAll(List.of(fingerOn(0, move.first()), fingerOn(0, move.second()))));
        taps.forEach(finger -> page.touchscreen().tap(finger.x(), finger.y()));
        assertStatus("won");
    }

    @Test
    void theFirstFrameAfterATapShowsItsSelectionOrItsEmptiedCells() {
        useProfile(phone());
        page.addInitScript(WATCH_FIRST_FRAMES);
        open("#/shisen?tiles=AABCCB&slide=left");
        tile("A1").tap();
        tile("B1").tap();
        assertTiles(4);
        assertThat(page.evaluate("firstFrames")).isEqualTo(List.of("6 shown, 1 ringed", "4 shown, 0 ringed"));
        assertCount(".tile-art:visible", 4);
    }

    @Test
    void overlappingThumbsBothCount() {
        useProfile(phone());
        open("#/shisen?tiles=AABB");
        CDPSession screen = page.context().newCDPSession(page);
        Finger left = fingerOn(0, "A1");
        Finger right = fingerOn(1, "B1");
        touch(screen, "touchStart", left);
        touch(screen, "touchStart", left, right);
        touch(screen, "touchEnd");
        assertTiles(2);
    }

    @Test
    void aTapOnATileThatIsLeavingDoesNothing() {
        useProfile(phone());
        open("#/shisen?tiles=AAAA");
        Finger second = fingerOn(0, "B1");
        tile("A1").tap();
        page.touchscreen().tap(second.x(), second.y());
        page.touchscreen().tap(second.x(), second.y());
        assertCount("[aria-pressed=true]", 0);
        tile("C1").tap();
        assertCount("[aria-pressed=true]", 1);
        assertTiles(2);
    }

    @Test
    void aTapDoesNotAlsoPickTheTileThatFallsIntoItsPlace() {
        useProfile(phone());
        open("#/shisen?tiles=BB/AA&gravity=1");
        tile("A2").tap();
        tile("B2").tap();
        assertTiles(2);
        assertCount("[aria-pressed=true]", 0);
        tile("A2").tap();
        tile("B2").tap();
        assertStatus("won");
    }

    @Test
    void theLastTapDoesNotPressAButtonOfTheResult() {
        useProfile(phone());
        open("#/shisen?tiles=./././A/A/.");
        tile("A4").tap();
        tile("A5").tap();
        assertStatus("won");
        assertThat(page.locator(".panel").textContent()).contains("Challenge");
    }

    @Test
    void aWholeGameByKeyboardAloneIsSpoken() {
        open(EASY_7);
        page.keyboard().press("ArrowRight");
        for (Move move : winningOrder(Preset.EASY, 7)) {
            walkTo(move.first());
            page.keyboard().press("Enter");
            assertSpoken("Selected " + tile(move.first()).getAttribute("aria-label"));
            for (int others = 0; others < 3 && !focusedCell().equals(move.second()); others++) {
                page.keyboard().press("f");
            }
            page.keyboard().press("Space");
            assertSpoken(move.first() + " and " + move.second());
        }
        assertStatus("won");
        assertSpoken("Cleared in");
        page.keyboard().press("Tab");
        assertText(":focus", "Challenge");
    }

    @Test
    void shortcutsWorkUnderAKoreanInputMethod() {
        open(EASY_7);
        page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'ㅔ', code: 'KeyP' }))");
        assertStatus("paused");
    }

    private void walkTo(Cell target) {
        for (Cell at = focusedCell(); !at.equals(target); at = focusedCell()) {
            String sideways = at.column() < target.column() ? "ArrowRight" : "ArrowLeft";
            page.keyboard()
                    .press(at.row() == target.row() ? sideways : at.row() < target.row() ? "ArrowDown" : "ArrowUp");
        }
    }

    private Cell focusedCell() {
        return Cell.parse((String) page.evaluate("document.activeElement.dataset.cell"));
    }
}
