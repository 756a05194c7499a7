package tsume.acceptance.utsuro;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;

class ControlsTest extends UtsuroTest {
    private static final String FREE_PLAY = "#/utsuro/free?position=" + SPREAD;
    private static final int ARC_STEPS = 9;

    @Test
    void keysWorkByPlaceUnderAnyLayoutOrInputMethodAndNoneIsDropped() {
        open("#/utsuro/train?position=" + SPREAD);
        // All in one task, so that no frame is drawn between them.
        page.evaluate("""
                for (const init of [
                  {code: 'KeyU', key: 'Process', keyCode: 229, isComposing: true},
                  {code: 'KeyU', key: 'u', repeat: true},
                  {code: 'KeyJ', key: 'ㅓ'}, {code: 'KeyD', key: 'し'}, {code: 'KeyR', key: 'p'},
                ]) document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {...init, bubbles: true}))""");
        assertStatus("won");
    }

    @Test
    void aReboundKeySwapsWithItsOldOwnerAndLasts() {
        open(FREE_PLAY);
        button("Controls").click();
        page.locator("[data-action=\"NE'\"]").press("Enter");
        page.keyboard().press("KeyJ");
        page.locator("[data-action=NW]").click();
        page.keyboard().press("Semicolon");
        page.reload();
        assertPosition(SPREAD);
        List.of("KeyJ", "KeyU", "KeyR", "KeyD", "Semicolon").forEach(page.keyboard()::press);
        assertPosition(GOAL);
    }

    @Test
    void aSwipeAndTwoOverlappingThumbsAllTurn() {
        openWith(Input.TOUCH, FREE_PLAY);
        BoundingBox upperRight = control("NE").boundingBox();
        assertThat(Math.min(upperRight.width, upperRight.height)).isGreaterThan(60);
        CDPSession screen = page.context().newCDPSession(page);

        // Leftwards along the top of the disc, though it starts on the clockwise button.
        touch(screen, "touchStart", point(0, upperRight.x + 30, upperRight.y + 10));
        touch(screen, "touchMove", point(0, upperRight.x - 30, upperRight.y + 10));
        touch(screen, "touchEnd");
        String right = centreOf(1, "SE'");
        String left = centreOf(2, "SW'");
        touch(screen, "touchStart", right);
        touch(screen, "touchStart", right, left);
        touch(screen, "touchEnd", right);
        touch(screen, "touchEnd");
        turn("NW");
        assertPosition(GOAL);
        assertFigure("Turns", "4");
    }

    @Test
    void aCurvedSwipeTurnsItsDiscTheWayThatItRunsHoweverFar() {
        openWith(Input.TOUCH, FREE_PLAY);
        CDPSession screen = page.context().newCDPSession(page);
        Position expected = PUZZLE.parsePosition(SPREAD);
        List<String> discs = List.of("NW", "NE", "SE", "SW");
        List<Integer> arcs = List.of(200, -200, 270, -300, 360, -360, -90, 450);
        for (int swipe = 0; swipe < arcs.size(); swipe++) {
            String disc = discs.get(swipe % discs.size());
            int degrees = arcs.get(swipe);
            // The clockwise button is the right half of its disc.
            BoundingBox half = control(disc).boundingBox();
            for (int step = 0; step <= ARC_STEPS; step++) {
                double angle = Math.toRadians(50 * swipe + degrees * step / (double) ARC_STEPS);
                double x = half.x + 0.9 * half.width * Math.cos(angle);
                double y = half.y + half.height / 2 + 0.9 * half.width * Math.sin(angle);
                touch(screen, step == 0 ? "touchStart" : "touchMove", point(0, x, y));
            }
            touch(screen, "touchEnd");
            expected = expected.after(PUZZLE.parseTurn(disc + (degrees < 0 ? "'" : ""), Metric.QUARTER));
            assertPosition(PUZZLE.format(expected));
        }
    }

    @Test
    void aDoubleTapDoesNoHarmAndTurnsAndStepsTakeBothTaps() {
        openWith(Input.TOUCH, "#/utsuro/train?position=" + WORST);
        doubleTap(button("Give up"));
        assertStatus("lost");

        open("#/utsuro/timed");
        doubleTap(button("Start"));
        doubleTap(button("Give up"));
        assertStatus("lost");

        open(FREE_PLAY);
        doubleTap(control("NW"));
        assertFigure("Turns", "2");
        doubleTap(button("Undo"));
        assertPosition(SPREAD);

        open("#/utsuro/solve");
        List.of(1, 2, 14).forEach(cell -> choose(slot(cell)));
        doubleTap(slot(13));
        doubleTap(button("Step forward"));
        assertText(".ut-steps", "2/9");
    }

    @Test
    void aDiscSwingsUnlessMotionIsReduced() {
        String swing = "getComputedStyle(document.querySelector('.ut-swing')).animationName";
        open(FREE_PLAY);
        turn("NW");
        assertFigure("Turns", "1");
        assertThat(page.evaluate(swing)).isEqualTo("ut-swing");
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        assertCount("[data-motion=reduced]", 1);
        assertThat(page.evaluate(swing)).isEqualTo("none");
    }

    @Test
    void aDialogCoversThePositionAndTakesTheKeys() {
        open("#/utsuro/train?position=" + SPREAD);
        button("Controls").click();
        assertStatus("paused");
        turn("NW");
        page.keyboard().press("Escape");
        assertStatus("playing");
        assertPosition(SPREAD);
    }

    private String centreOf(int finger, String move) {
        BoundingBox box = control(move).boundingBox();
        return point(finger, box.x + box.width / 2, box.y + box.height / 2);
    }

    private static String point(int finger, double x, double y) {
        return "{id: %s, x: %s, y: %s}".formatted(finger, x, y);
    }

    private static void touch(CDPSession screen, String type, String... points) {
        JsonObject event = JsonParser.parseString(
                        "{type: %s, touchPoints: [%s]}".formatted(type, String.join(",", points)))
                .getAsJsonObject();
        screen.send("Input.dispatchTouchEvent", event);
    }
}
