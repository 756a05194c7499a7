package tsume.acceptance;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import tsume.cli.site.Site;
import tsume.cli.site.SiteServer;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;

/** A whole game of each puzzle, by mouse, in the Firefox whose path is in {@code FIREFOX}. */
@EnabledIfEnvironmentVariable(named = "FIREFOX", matches = ".+")
@Timeout(180)
class FirefoxTest {
    /** Drives an unpatched Firefox, by WebDriver BiDi. */
    private static final String STOCK_FIREFOX = "moz-firefox";

    private static SiteServer server;
    private static Playwright playwright;
    private static Browser firefox;

    private final List<String> faults = new ArrayList<>();
    private Page page;

    @BeforeAll
    static void start() throws Exception {
        server = SiteServer.start(Site.bundled(), 0);
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        firefox = playwright
                .firefox()
                .launch(new BrowserType.LaunchOptions()
                        .setChannel(STOCK_FIREFOX)
                        .setExecutablePath(Path.of(System.getenv("FIREFOX"))));
    }

    @AfterAll
    static void stop() {
        playwright.close();
        server.close();
    }

    @BeforeEach
    void openATab() {
        page = firefox.newPage();
        page.onPageError(faults::add);
    }

    @AfterEach
    void closeTheTab() {
        page.close();
        assertThat(faults).isEmpty();
    }

    @Test
    void clearsABoardAcrossAReloadAndRecordsTheWin() {
        List<Move> order = Dealer.SPREAD.deal(Preset.EASY.size(), 7).order();
        open("#/shisen?board=easy&seed=7");
        order.subList(0, 10).forEach(this::play);
        page.reload();
        page.locator("h1").waitFor();
        assertThat(page.locator("[data-cell]")).hasCount(28);
        order.subList(10, order.size()).forEach(this::play);
        assertWon();
        open("#/shisen/history");
        assertThat(page.locator("[data-wins]")).containsText("1");
    }

    @Test
    void winsAMateInNine() {
        String position = "xGBx........xKRx";
        open("#/utsuro/train?position=" + position);
        for (Turn turn : new Distances(Puzzles.named("utsuro"), Metric.QUARTER)
                .solve(Puzzles.named("utsuro").parsePosition(position))) {
            page.click("[data-move=\"" + turn + "\"]");
        }
        assertWon();
    }

    private void open(String hash) {
        page.navigate(server.address() + hash);
        page.locator("h1").waitFor();
    }

    private void play(Move move) {
        page.click("[data-cell=" + move.first() + "]");
        page.click("[data-cell=" + move.second() + "]");
    }

    private void assertWon() {
        assertThat(page.locator("[data-status]")).hasAttribute("data-status", "won");
    }
}
