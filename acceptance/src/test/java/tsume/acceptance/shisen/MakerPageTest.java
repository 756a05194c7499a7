package tsume.acceptance.shisen;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.BoundingBox;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class MakerPageTest extends ShisenBrowserTest {
    @Test
    void aFingerDrawsAMirroredStrokeThatIsUndoneAsOneAndTheDealOutlastsPlayingIt() {
        useProfile(phone());
        open("#/shisen/make?layout=6o/6o/6o/6o&brush=wall&mirror=top-bottom");
        BoundingBox first = button("Tile, B1").boundingBox();
        Finger finger = new Finger(1, first.x + first.width / 2, first.y + first.height / 2);
        CDPSession screen = page.context().newCDPSession(page);
        touch(screen, "touchStart", finger);
        touch(screen, "touchMove", finger.moved(3 * first.width, 0));
        touch(screen, "touchEnd");
        assertText(".maker-status", "Tiles: 16 · Kinds: 4 · Walls: 8");
        button("Undo").click();
        assertText(".maker-status", "Walls: 0");
        button("Redo").click();
        page.locator("[name=slide]").selectOption("left");
        button("Deal").click();
        assertText("[data-grade]", "of 1000 random games");
        assertAccessible();
        link("Play it").click();
        assertTiles(16);
        assertCount("[data-wall]", 8);
        assertThat(page).hasURL(Pattern.compile("layout=o4xo/6o/6o/o4xo&seed=\\d+&slide=left$"));
        page.goBack();
        assertThat(link("Play it")).isInViewport();
        page.reload();
        assertText("[data-grade]", "Solvable");
        page.setViewportSize(740, 360);
        page.waitForFunction("() => document.querySelector('.editor-canvas').offsetHeight <= 280");
    }

    @Test
    void aDealThatWasClearedCanBePlayedAgain() {
        open("#/shisen/make?layout=2o&seed=1");
        link("Play it").click();
        click("A1", "B1");
        assertStatus("won");
        page.goBack();
        link("Play it").click();
        assertTiles(2);
    }

    @Test
    void theKeyboardDrawsAndAnOddLayoutIsSaidAtOnce() {
        open("#/shisen/make?layout=4o/4o");
        button("Tile, A1").press("Enter");
        assertText(".maker-status", "7 places, an odd number");
        assertThat(button("Deal")).isDisabled();
        page.keyboard().press("Shift+ArrowDown");
        assertThat(button("empty, A2")).isFocused();
        assertText(".maker-status", "Tiles: 6");
        page.getByLabel("Kinds of tile").fill("4");
        assertText(".maker-status", "Choose at most 3");
    }
}
