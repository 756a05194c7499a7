package tsume.acceptance.shisen;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** How a board shows its walls, its border and its slide. */
class BoardRulesTest extends ShisenBrowserTest {
    /** Notes each tile that is animated: its cell, and how many columns and rows from there it starts. */
    private static final String WATCH_SLIDES = """
            window.slides = [];
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (frames, timing) {
              const [{ e, f }, tile] = [new DOMMatrix(frames.transform?.[0]), this.parentElement];
              slides.push(`${tile.dataset.cell ?? tile.dataset.at} ${e / tile.offsetWidth} ${f / tile.offsetHeight}`);
              return animate.call(this, frames, timing);
            };""";

    @Test
    void theKeyboardFindsAWallButCannotPickIt() {
        open("#/shisen?tiles=1,x,1/2,0,2&wall=x&border=closed");
        assertTiles(4);
        assertCount(".floor-fence", 1);
        page.keyboard().press("ArrowRight");
        page.keyboard().press("ArrowRight");
        assertThat(page.locator(":focus")).hasAccessibleName("wall, B1");
        page.keyboard().press("Enter");
        assertCount("[aria-pressed=true]", 0);
        page.keyboard().press("ArrowRight");
        assertThat(tile("C1")).isFocused();
        assertAccessible();
    }

    @Test
    void tilesSlideFromWhereTheyStoodAndASlidingBoardIsNeverTurned() {
        useProfile(phone());
        page.addInitScript(WATCH_SLIDES);
        open("#/shisen?tiles=2,3,1,1,3,2&slide=rows-in");
        assertThat(page.locator("fieldset.board").getAttribute("aria-label")).contains("sideways to the middle");
        assertCount(".floor-ring-arrows", 1);
        assertThat(tile("F1").boundingBox().y).isEqualTo(tile("A1").boundingBox().y);
        click("C1", "D1");
        assertSlides("B1 -1 0", "C1 -1 0", "D1 1 0", "E1 1 0");
        assertCount(".tile-art:visible", 4);

        open("#/shisen?tiles=1/1/2/2&slide=up");
        click("A1", "A2");
        assertSlides("A1 0 2", "A2 0 2");
        tool("undo").click();
        assertSlides("A3 0 -2", "A4 0 -2");
    }

    @Test
    void theFirstTapClearsTheLargeArrowsAway() {
        useProfile(phone());
        page.addInitScript("addEventListener('animationend', event => event.stopPropagation(), true)");
        open("#/shisen?tiles=AABB&slide=left");
        assertCount(".slide-cue", 1);
        tile("A1").tap();
        assertCount(".slide-cue", 0);
    }

    @Test
    void theStepperSlidesTilesToo() {
        useProfile(desktop());
        page.addInitScript(WATCH_SLIDES);
        open("#/shisen?tiles=2,3,1,1,3,2&slide=rows-in&practice=1");
        click("C1", "D1");
        assertSlides("B1 -1 0", "C1 -1 0", "D1 1 0", "E1 1 0");
        page.navigate(page.url() + "&review=0");
        assertCount(".stepper .floor-ring-arrows", 1);
        page.keyboard().press("ArrowRight");
        assertSlides("B1 -1 0", "C1 -1 0", "D1 1 0", "E1 1 0");
    }

    @Test
    void tenColumnsHaveTilesOf32PixelsOnASmallPhone() {
        useProfile(phone().setViewportSize(360, 640));
        open("#/shisen?board=10x12&seed=1&slide=left");
        assertThat(tile("J12").boundingBox().width).isGreaterThanOrEqualTo(32);
        assertThat(tile("J12").boundingBox().height).isGreaterThanOrEqualTo(32);
        assertThat(tile("J12")).isInViewport();
    }

    private void assertSlides(String... slides) {
        page.waitForFunction("() => slides.length > 0");
        assertThat(page.evaluate("slides.splice(0)")).isEqualTo(List.of(slides));
    }
}
