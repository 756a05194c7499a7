package tsume.acceptance.shisen;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The other game is Tsume's own, in another profile. */
class ScreenshotTest extends ShisenBrowserTest {
    private static final String SOLVER = "#/shisen/solve";
    private static final String GAME = "#/shisen?tiles=1,2,3,4,4/2,3,1,8,9/5,6,7,9,8/7,5,6,x,x&wall=x";
    private static final String PICTURED = "[data-status] image[href^='blob:']";
    private static final String SEND_FILE = """
            ([type, base64]) => {
              const data = new DataTransfer();
              data.items.add(new File([Uint8Array.from(atob(base64), c => c.charCodeAt(0))], 'a.png', { type: 'image/png' }));
              document.body.dispatchEvent(type === 'paste'
                ? new ClipboardEvent(type, { clipboardData: data, bubbles: true })
                : new DragEvent(type, { dataTransfer: data, bubbles: true }));
            }""";

    private static byte[] screenshot;

    @Test
    void aPastedBoardIsSolvedAndPlayedWithItsOwnTilesAndSharedWithout() {
        openSolverOnAPhone();
        send("paste");
        assertText("main [role=status] >> nth=0", "5×4, tiles: 18, kinds: 9.");
        assertCount("[data-role=wall]", 2);
        assertAccessible();
        page.locator("select[name=bends]").selectOption("3");
        assertThat(link("Solve")).hasAttribute("href", Pattern.compile("bends=3"));
        link("Solve").click();
        assertText(".stepper", "1/9");
        page.keyboard().press("ArrowRight");
        assertText(".stepper", "2/9");

        discardTab();
        assertText(".stepper", "2/9");
        assertCount(".stepper .board image[href^='blob:']", 16);
        link("Play this board").click();
        assertCount(PICTURED, 18);
        String shared = page.url();
        Assertions.assertThat(shared).contains("bends=3", "wall=x").doesNotContain("shot");

        useProfile(phone());
        page.navigate(shared);
        assertTiles(18);
        assertCount(PICTURED, 0);
    }

    @Test
    void correctionsTakeAFewTapsAndOutlastTheTab() {
        openSolverOnAPhone();
        send("drop");
        cell("E4").click();
        page.getByLabel("All 2 like it").check();
        button("It’s right").click();
        assertText("main [role=status] >> nth=0", "Every kind has an even number");
        cell("A1").click();
        button("Empty").click();
        assertCount("[data-unsure=true]", 1);
        button("Next “?”").click();
        assertSpoken("C2: kind 1, odd number");
        assertAccessible();
        cell("A1").click();
        button("Same as…").click();
        cell("C2").click();
        assertCount("[data-unsure=true]", 0);
        cell("B1").click();
        page.getByLabel("All 2 like it").check();
        button("Same as…").click();
        cell("C1").click();
        assertThat(link("Solve")).hasAttribute("href", Pattern.compile("same=2,3"));
        button("Wall").click();
        assertCount("[data-role=wall]", 4);

        discardTab();
        assertCount("[data-role=wall]", 4);
        open(SOLVER);
        link("Back to the screenshot").click();
        assertCount("[data-role=wall]", 4);

        String address = page.url();
        button("Remove").click();
        page.locator("dialog")
                .getByText("Remove", new Locator.GetByTextOptions().setExact(true))
                .click();
        assertCount("[data-read]", 0);
        page.navigate(address);
        assertText("main [role=alert]", "not on this device");
    }

    @Test
    void theFrameMovesAndTakesRowsAndColumns() {
        openSolverOnAPhone();
        pick("board.png", screenshot);
        button("Frame and size").click();
        assertAccessible();
        BoundingBox frame = page.locator(".shot-frame").boundingBox();
        page.mouse().move(frame.x + frame.width, frame.y + frame.height);
        page.mouse().down();
        page.mouse().move(frame.x + frame.width * 3 / 5, frame.y + frame.height);
        page.mouse().up();
        page.getByLabel("Columns").fill("3");
        page.getByLabel("Rows").fill("4");
        page.reload();
        button("Read this frame").click();
        assertCount("[data-read]", 12);
        assertCount("[data-unsure=true]", 0);
        button("Undo").click();
        assertCount("[data-read]", 20);
    }

    @Test
    void badFilesAndAFailedWorkerGetAMessage() throws IOException {
        useProfile(phone().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
        open(SOLVER);
        pick("notes.png", "A B B A".getBytes(UTF_8));
        assertText("main [role=alert]", "not an image");
        page.route("**/reader.worker*", route -> route.abort());
        pick("blank.png", blank(300, 200));
        assertText("main [role=alert]", "load");
        page.unrouteAll();
        pick("huge.png", blank(8000, 5001));
        assertText("main [role=alert]", "8000x5001 pixels");
        pick("blank.png", blank(300, 200));
        assertText(".shot-problem", "No board was found");
        assertCount(".shot-frame", 1);
    }

    private void openSolverOnAPhone() {
        if (screenshot == null) {
            useProfile(desktop().setViewportSize(700, 560));
            open(GAME);
            assertTiles(18);
            screenshot = page.screenshot();
        }
        useProfile(phone());
        open(SOLVER);
    }

    private Locator cell(String name) {
        return page.locator("[data-read=" + name + "]");
    }

    private void send(String type) {
        page.evaluate(SEND_FILE, List.of(type, Base64.getEncoder().encodeToString(screenshot)));
    }

    private void pick(String name, byte[] bytes) {
        page.setInputFiles("input[accept='image/*']", new FilePayload(name, "image/png", bytes));
    }

    private static byte[] blank(int width, int height) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_BINARY), "png", file);
        return file.toByteArray();
    }
}
