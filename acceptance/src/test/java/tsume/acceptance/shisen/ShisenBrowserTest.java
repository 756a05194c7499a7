package tsume.acceptance.shisen;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import tsume.acceptance.BrowserTest;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Size;

/** Ways to play the Shisen-Sho page. */
public abstract class ShisenBrowserTest extends BrowserTest {
    protected static final String EASY_7 = "#/shisen?board=easy&seed=7";
    /** Taking A1 with B1 leaves two kinds crossed, though the pair at E1 still links. */
    protected static final String SNARE = "#/shisen?tiles=AA..CC/..AB../..BA..";

    /** Playwright's clock would also hold back what the page does straight after a paint. */
    private static final String KEEP_FRAMES = """
            const [frozenTimeout, freeTimeout] = [setTimeout, unfrozen.setTimeout];
            window.requestAnimationFrame = unfrozen.requestAnimationFrame;
            window.setTimeout = (work, millis) => (millis === undefined ? freeTimeout : frozenTimeout)(work, millis);""";

    protected static List<Move> winningOrder(Preset preset, long seed) {
        return Dealer.SPREAD.deal(preset.size(), seed).order();
    }

    protected Locator tile(Object cell) {
        return page.locator("button[data-cell=" + cell + "]");
    }

    protected Locator tool(String name) {
        return page.locator("[data-tool=" + name + "]");
    }

    protected void chooseSetting(String option) {
        button("Settings").click();
        page.getByLabel(option).check();
        page.keyboard().press("Escape");
    }

    protected void click(Object... cells) {
        for (Object cell : cells) {
            tile(cell).click();
        }
    }

    /** Plays moves within one task, faster than the page can draw, as a user script would. */
    protected void playAtOnce(List<Move> moves) {
        List<String> cells = moves.stream()
                .flatMap(move -> Stream.of(move.first(), move.second()))
                .map(Cell::toString)
                .toList();
        page.evaluate("cells => cells.forEach(cell => document.querySelector(`[data-cell=${cell}]`).click())", cells);
    }

    protected void assertTiles(int count) {
        assertCount("[data-cell]", count);
    }

    protected Board shownBoard(Size size) {
        int[][] rows = new int[size.height()][size.width()];
        for (Object tile : (List<?>)
                page.locator("[data-cell]").evaluateAll("all => all.map(t => `${t.dataset.cell} ${t.dataset.kind}`)")) {
            List<String> parts = Text.words(tile.toString());
            Cell cell = Cell.parse(parts.get(0));
            rows[cell.row() - 1][cell.column() - 1] = Integer.parseInt(parts.get(1));
        }
        return Board.of(rows);
    }

    /** Stops the page's clocks at an instant. From then on only {@link #pass} moves them, but frames go on. */
    protected void freezeTime(String instant) {
        long millis = Instant.parse(instant).toEpochMilli();
        runNowAndOnLoad("window.unfrozen = { requestAnimationFrame, setTimeout }");
        page.clock().install(new Clock.InstallOptions().setTime(millis - 60_000));
        page.clock().pauseAt(millis);
        runNowAndOnLoad(KEEP_FRAMES);
    }

    private void runNowAndOnLoad(String script) {
        page.context().addInitScript(script);
        page.evaluate("() => { " + script + " }");
    }

    protected void pass(int seconds) {
        page.clock().fastForward(seconds * 1000L);
    }

    /** Headless tabs are always visible, so this does what the browser would do on a switch of tab. */
    protected void setHidden(boolean hidden) {
        page.evaluate("""
                hidden => {
                  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
                  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
                }""", hidden);
    }

    protected record Finger(int id, double x, double y) {
        Finger moved(double dx, double dy) {
            return new Finger(id, x + dx, y + dy);
        }
    }

    protected Finger fingerOn(int id, Object cell) {
        BoundingBox box = tile(cell).boundingBox();
        return new Finger(id, box.x + box.width / 2, box.y + box.height / 2);
    }

    /** Sends real touches, which unlike Playwright's taps can overlap. */
    protected static void touch(CDPSession screen, String type, Finger... fingers) {
        JsonArray points = new JsonArray();
        for (Finger finger : fingers) {
            JsonObject point = new JsonObject();
            point.addProperty("id", finger.id());
            point.addProperty("x", finger.x());
            point.addProperty("y", finger.y());
            points.add(point);
        }
        JsonObject event = new JsonObject();
        event.addProperty("type", type);
        event.add("touchPoints", points);
        screen.send("Input.dispatchTouchEvent", event);
    }
}
