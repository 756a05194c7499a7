package tsume.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import tsume.cli.site.Site;
import tsume.cli.site.SiteServer;

/**
 * Gives each test a fresh browser profile and the built site, served from a sub-path. Any test fails if a page throws,
 * breaks the content security policy or sends a request to another origin.
 */
@Timeout(90)
public abstract class BrowserTest {
    protected static final String SUB_PATH = "some/folder/";

    private static final int WAIT_MILLIS = 15_000;
    private static final int DOUBLE_TAP_MILLIS = 400;
    private static final double TOUCH_GAP_SECONDS = 0.06;
    /** The event, unlike the console, also tells of an {@code eval} whose failure the page caught. */
    private static final String REPORT_VIOLATIONS = """
            addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
              reportError(new Error(`Policy: ${effectiveDirective} refused ${blockedURI} in ${sourceFile}`)))""";

    private static Browser browser;
    private static SiteServer server;

    private final List<BrowserContext> profiles = new ArrayList<>();
    final List<String> faults = new ArrayList<>();
    protected Page page;

    @BeforeAll
    static void startOnce() throws Exception {
        if (browser != null) {
            return;
        }
        String chromium = System.getenv("CHROMIUM");
        assertThat(chromium)
                .as("CHROMIUM, the browser's path, which ./check sets")
                .isNotBlank();
        server = SiteServer.start(Site.of(filesUnderSubPath()), 0);
        PlaywrightAssertions.setDefaultAssertionTimeout(WAIT_MILLIS);
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(Path.of(chromium)));
    }

    protected static Map<String, byte[]> filesUnderSubPath() throws Exception {
        Map<String, byte[]> files = new HashMap<>();
        Site.bundled().files().forEach((name, bytes) -> files.put(SUB_PATH + name, bytes));
        return files;
    }

    @AfterEach
    void closeProfiles() {
        for (BrowserContext profile : profiles) {
            // A round trip lets each tab report what the test's last step caused.
            profile.pages().forEach(tab -> tab.innerHTML("head"));
            profile.close();
        }
        assertThat(faults).isEmpty();
    }

    protected static Browser.NewContextOptions desktop() {
        return new Browser.NewContextOptions().setViewportSize(1280, 800).setLocale("en-GB");
    }

    protected static Browser.NewContextOptions phone() {
        return desktop().setViewportSize(360, 740).setIsMobile(true).setHasTouch(true);
    }

    /** Saving the whole site in each fresh profile takes a fifth of a test's work, so only tests about that do it. */
    protected boolean savesTheSiteForOffline() {
        return false;
    }

    /** Makes {@link #page} a blank tab in a new profile. */
    protected void useProfile(Browser.NewContextOptions options) {
        BrowserContext profile = browser.newContext(
                savesTheSiteForOffline() ? options : options.setServiceWorkers(ServiceWorkerPolicy.BLOCK));
        profiles.add(profile);
        profile.setDefaultTimeout(WAIT_MILLIS);
        profile.addInitScript(REPORT_VIOLATIONS);
        profile.onWebError(error -> faults.add(error.error()));
        profile.onRequest(request -> {
            if (!request.url().matches("(blob:)?http://(127\\.0\\.0\\.1|localhost):.*")) {
                faults.add("Request to " + request.url());
            }
        });
        page = profile.newPage();
    }

    /** Opens a page address such as {@code #/shisen}, on a desktop unless a profile is in use. */
    protected void open(String hash) {
        if (page == null) {
            useProfile(desktop());
        }
        page.navigate(address(hash));
        page.locator("h1").waitFor();
    }

    protected static String address(String hash) {
        return server.address().resolve(SUB_PATH) + hash;
    }

    protected Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    protected Locator link(String name) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** Two touches on a control's middle, as quick as a finger's. Needs {@link #phone}. */
    protected void doubleTap(Locator control) {
        control.scrollIntoViewIfNeeded();
        BoundingBox box = control.boundingBox();
        Map<String, Object> finger = Map.of("x", box.x + box.width / 2, "y", box.y + box.height / 2);
        CDPSession input = page.context().newCDPSession(page);
        // The touches carry their own times, so a busy machine cannot stretch them into two separate taps.
        double seconds = System.currentTimeMillis() / 1000.0;
        for (int step = 0; step < 4; step++) {
            boolean down = step % 2 == 0;
            Map<String, Object> touch = Map.of(
                    "type", down ? "touchStart" : "touchEnd",
                    "touchPoints", down ? List.of(finger) : List.of(),
                    "timestamp", seconds + step * TOUCH_GAP_SECONDS);
            input.send("Input.dispatchTouchEvent", new Gson().toJsonTree(touch).getAsJsonObject());
            page.waitForTimeout(TOUCH_GAP_SECONDS * 1000);
        }
        input.detach();
        endDoubleTap();
    }

    /** Waits until a touch on the same spot counts as a tap of its own. A mouse's clicks need no wait. */
    protected void endDoubleTap() {
        page.waitForTimeout(DOUBLE_TAP_MILLIS);
    }

    /** Opens the address again in a new tab after the old one died without warning, as a phone does. */
    protected void discardTab() {
        String address = page.url();
        Page dying = page;
        page = dying.context().newPage();
        dying.evaluate("Storage.prototype.setItem = Storage.prototype.removeItem = () => {}; 0");
        dying.close();
        page.navigate(address);
        page.locator("h1").waitFor();
    }

    protected void assertStatus(String status) {
        PlaywrightAssertions.assertThat(page.locator("[data-status]")).hasAttribute("data-status", status);
    }

    protected void assertText(String selector, String text) {
        PlaywrightAssertions.assertThat(page.locator(selector)).containsText(text);
    }

    protected void assertCount(String selector, int count) {
        PlaywrightAssertions.assertThat(page.locator(selector)).hasCount(count);
    }

    /** What a screen reader was last told. */
    protected void assertSpoken(String text) {
        assertText("[data-announcer]", text);
    }

    protected void assertAccessible() {
        // The other mode opens a second page for every check, to gather results from frames that the site lacks.
        List<String> violations = new AxeBuilder(page)
                .setLegacyMode(true).analyze().getViolations().stream()
                        .map(rule ->
                                rule.getId() + ": " + rule.getNodes().get(0).getHtml())
                        .toList();
        assertThat(violations).as("axe on %s", page.url()).isEmpty();
    }
}
