package tsume.acceptance.shisen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tsume.cli.site.Site;
import tsume.cli.site.SiteServer;
import tsume.engine.shisen.Preset;

/** These tests have servers of their own, so that they can stop or change them. */
class OfflineTest extends ShisenBrowserTest {
    @Test
    void everyPageWorksWithTheServerGone() throws Exception {
        String home;
        try (SiteServer server = SiteServer.start(Site.of(filesUnderSubPath()), 0)) {
            home = visit(server, "");
        }
        page = page.context().newPage();
        page.navigate(home + EASY_7);
        playAfterLoad();
        assertStatus("won");
        page.navigate(home + "#/utsuro/train");
        assertCount("[data-move]", 8);
        page.navigate(home);
        link("Licences").click();
        assertText("body", "FastCSV");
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
    void anUpdateWaitsUntilThePlayerAsksForIt() throws Exception {
        Map<String, byte[]> files = filesUnderSubPath();
        int port;
        try (SiteServer server = SiteServer.start(Site.of(files), 0)) {
            visit(server, EASY_7);
            port = server.address().getPort();
        }
        page.evaluate("window.sameDocument = true");
        files.compute(SUB_PATH + "sw.js", (name, old) -> (new String(old, UTF_8) + "\n// Newer").getBytes(UTF_8));
        try (SiteServer newer = SiteServer.start(Site.of(files), port)) {
            assertThat(page.url()).startsWith(newer.address().toString());
            page.evaluate("navigator.serviceWorker.ready.then(registration => void registration.update())");
            page.waitForCondition(() -> (boolean)
                    page.evaluate("navigator.serviceWorker.ready.then(registration => !!registration.waiting)"));
            playAfterLoad();
            assertStatus("won");
            assertThat(page.evaluate("window.sameDocument")).isEqualTo(true);

            link("Tsume").click();
            button("A new version is ready. Update now").click();
            assertCount("text=A new version", 0);
        }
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
