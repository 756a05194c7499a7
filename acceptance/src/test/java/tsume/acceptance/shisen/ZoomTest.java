package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A board too large for its frame, in a game, a solution and the editor. */
class ZoomTest extends ShisenBrowserTest {
    private static final String EMPTY_ROW = ".".repeat(30) + "/";
    /** Its only pair lies in opposite corners. */
    private static final String FAR_PAIR = "A" + ".".repeat(29) + "/" + EMPTY_ROW.repeat(14) + ".".repeat(29) + "A";

    private static final String NEAR_PAIR = EMPTY_ROW.repeat(15) + ".".repeat(25) + "A...A";

    @Test
    void aHintBringsBothTilesIntoViewIfTheyFit() {
        openZoomed("#/shisen?practice=1&tiles=" + NEAR_PAIR);
        tool("hint").click();
        assertCount("[data-mark=hinted]", 2);
        assertInView(tile("Z16"));
        assertInView(tile("AD16"));
        assertCount(".signpost", 0);
    }

    @Test
    void aSignpostLeadsToAHintedTileThatDoesNotFit() {
        openZoomed("#/shisen?practice=1&tiles=" + FAR_PAIR);
        tool("hint").click();
        assertInView(tile("A1"));
        tile("A1").tap();
        button("Show AD16").tap();
        assertInView(tile("AD16"));
        assertInView(button("Show A1"));
        endDoubleTap();
        tile("AD16").tap();
        assertStatus("won");
    }

    @Test
    void theViewStaysThroughAPauseADialogAShuffleAndAnUndo() {
        openZoomed("#/shisen?board=30x16&seed=1");
        BoundingBox before = tile("A1").boundingBox();
        assertThat(before.y).isNegative();
        for (List<String> keys : List.of(List.of("p", "p"), List.of("m", "Escape"))) {
            page.keyboard().press(keys.get(0));
            assertStatus("paused");
            PlaywrightAssertions.assertThat(tile("O8")).isHidden();
            page.keyboard().press(keys.get(1));
            assertStatus("playing");
        }
        page.keyboard().press("s");
        tool("undo").click();
        PlaywrightAssertions.assertThat(tool("redo")).isEnabled();
        assertThat(tile("A1").boundingBox()).usingRecursiveComparison().isEqualTo(before);
    }

    @Test
    void aMouseDragsAZoomedGameOrDrawingAndPicksNothing() {
        useProfile(desktop().setViewportSize(800, 800));
        open("#/shisen?board=30x16&seed=1");
        assertDragPans(tile("O8"));
        assertCount("[aria-pressed=true]", 0);
        tile("O8").click();
        assertCount("[aria-pressed=true]", 1);

        open("#/shisen/solve?edit=1&tiles=" + FAR_PAIR);
        assertDragPans(button("empty, O8"));
        button("empty, O9").click();
        button("A, O9").waitFor();
        assertCount(".tile:not(.vacant)", 3);
    }

    @Test
    void aLargeSolutionOpensLegibleWithLabelsAndFollowsItsPairs() {
        useProfile(phone());
        open("#/shisen/solve?tiles=BB" + ".".repeat(28) + "/" + EMPTY_ROW.repeat(14) + ".".repeat(28) + "AA");
        Locator pair = page.locator("[data-mark=played]");
        for (int step = 1; step <= 2; step++) {
            assertText(".game-message", step + "/2");
            assertInView(pair.first());
            assertInView(pair.last());
            assertThat(pair.first().boundingBox().width).isGreaterThan(20);
            List<String> labels = page.locator(".ruler b").allTextContents();
            assertText(".game-message", labels.get(0) + labels.get(2) + "–" + labels.get(1) + labels.get(2));
            assertInView(page.locator(".ruler b").last());
            button("Next move").click();
        }
        assertAccessible();
    }

    private void openZoomed(String hash) {
        useProfile(phone());
        open(hash);
        while (button("Zoom in").isEnabled()) {
            button("Zoom in").click();
        }
    }

    private void assertDragPans(Locator grabbed) {
        button("Zoom in").dblclick();
        grabbed.hover();
        BoundingBox from = grabbed.boundingBox();
        page.mouse().down();
        page.mouse()
                .move(from.x + from.width / 2 - 80, from.y + from.height / 2 - 40, new Mouse.MoveOptions().setSteps(4));
        page.mouse().up();
        BoundingBox to = grabbed.boundingBox();
        assertThat(from.x - to.x).isBetween(79.0, 81.0);
        assertThat(from.y - to.y).isBetween(39.0, 41.0);
    }

    private static void assertInView(Locator element) {
        PlaywrightAssertions.assertThat(element).isInViewport(new IsInViewportOptions().setRatio(0.95));
    }
}
