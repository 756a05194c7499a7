package tsume.acceptance.shisen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Page;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tsume.acceptance.NewerSite;
import tsume.cli.site.Site;
import tsume.cli.site.SiteServer;
import tsume.engine.shisen.Preset;

/** These tests have servers of their own, so that they can stop or change them. */
class OfflineTest extends ShisenBrowserTest {
    private static final String NEEDS_THE_SEARCH_WORKER =
            "#/utsuro/custom/solve?puzzle=twiddle-4x4&position=2,6,3,4,1,5,7,8,9,10,15,11,13,14,16,12";

    @Override
    protected boolean savesTheSiteForOffline() {
        return true;
    }

    @Test
    void everyPageWorksWithTheServerGone() throws Exception {
        String home;
        try (SiteServer server = SiteServer.start(Site.of(filesUnderSubPath()), 0)) {
            home = visit(server, "");
        }
        page = page.context().newPage();
        page.navigate(home + "?from=chat" + EASY_7);
        playAfterLoad();
        assertStatus("won");
        button("Settings").click();
        assertCount(".tile-sample:has(.ink-red), .tile-sample:has(text)", 2);
        page.keyboard().press("Escape");
        page.navigate(home + "#/utsuro/train");
        assertCount("[data-move]", 8);
        page.navigate(home + NEEDS_THE_SEARCH_WORKER);
        assertText("[data-headline]", "Mate in 2");
        page.navigate(home);
        link("Licences").click();
        assertText("body", "Commons RNG");
    }

    @Test
    void theManifestMakesTheSiteInstallable() {
        open("#/");
        JsonObject manifest = page.context().newCDPSession(page).send("Page.getAppManifest");
        assertThat(manifest.getAsJsonArray("errors")).isEmpty();
        JsonObject parsed = manifest.getAsJsonObject("manifest");
        assertThat(parsed.get("startUrl").getAsString()).isEqualTo(address(""));
        assertThat(parsed.get("display").getAsString()).containsIgnoringCase("standalone");
        for (int size : new int[] {192, 512}) {
            assertThat(manifest.get("data").getAsString()).contains("icon-" + size + ".png");
            assertThat(page.evaluate(
                            "async size => (await createImageBitmap(await (await fetch(`icon-${size}.png`)).blob())).width",
                            size))
                    .isEqualTo(size);
        }
    }

    @Test
    void anotherPageUnderTheSitesFolderIsLeftAlone() throws Exception {
        Map<String, byte[]> files = filesUnderSubPath();
        files.put(SUB_PATH + "blog/index.html", "<h1>My blog</h1>".getBytes(UTF_8));
        try (SiteServer server = SiteServer.start(Site.of(files), 0)) {
            String home = visit(server, "");
            page.navigate(home + "blog/");
            assertText("h1", "My blog");
            assertThat(page.navigate(home + "missing").status()).isEqualTo(404);
        }
    }

    @Test
    void anUpdateWaitsUntilThePlayerAsksForItInEachTab() throws Exception {
        String home;
        int port;
        try (SiteServer server = SiteServer.start(Site.of(filesUnderSubPath()), 0)) {
            home = visit(server, EASY_7);
            port = server.address().getPort();
        }
        try (SiteServer newer = SiteServer.start(Site.of(NewerSite.of(filesUnderSubPath())), port)) {
            assertThat(home).startsWith(newer.address().toString());
            setHidden(false);
            page.waitForCondition(() -> (boolean)
                    page.evaluate("navigator.serviceWorker.ready.then(registration => !!registration.waiting)"));
        }
        playAfterLoad();
        assertStatus("won");
        page.navigate(home + "#/");
        Page first = page;
        page = first.context().newPage();
        page.navigate(home);
        update();
        page = first;
        update();

        page.navigate(home + "#/shisen/history");
        assertText("[data-wins]", "1");
        page.navigate(home + "#/utsuro/train");
        assertCount("[data-move]", 8);
        page.navigate(home + NEEDS_THE_SEARCH_WORKER);
        assertText("[data-headline]", "Mate in 2");
    }

    private void update() {
        assertThat(page.evaluate(NewerSite.IS_RUNNING)).isEqualTo(false);
        button("A new version is ready. Update now").click();
        page.waitForSelector("[data-newer] h1");
        assertThat(page.evaluate(NewerSite.IS_RUNNING)).isEqualTo(true);
        assertCount("text=A new version", 0);
    }

    private String visit(SiteServer server, String hash) {
        String home = server.address().resolve(SUB_PATH).toString();
        useProfile(phone());
        page.navigate(home + hash);
        page.waitForCondition(() -> (boolean) page.evaluate("navigator.serviceWorker.controller !== null"));
        return home;
    }

    private void playAfterLoad() {
        assertTiles(48);
        playAtOnce(winningOrder(Preset.EASY, 7));
    }
}
