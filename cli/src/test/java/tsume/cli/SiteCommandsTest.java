package tsume.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tsume.cli.site.Site;
import tsume.cli.site.SiteServer;

@Timeout(60)
class SiteCommandsTest {
    @TempDir
    Path folder;

    @Test
    void writesTheSiteIntoANewFolder() {
        Path site = folder.resolve("new/site");
        assertThat(tsume("site --json", site).json()).containsEntry("files", List.of("assets/main.js", "index.html"));
        assertThat(site.resolve("assets/main.js")).hasContent("script");
    }

    @Test
    void writesBesideOtherFilesAndOverItsOwn() throws IOException {
        Path other = Files.writeString(
                Files.createDirectory(folder.resolve("assets")).resolve("notes.txt"), "mine");
        tsume("site", folder).answer();
        assertThat(tsume("site", folder).answer()).contains("2 files");
        assertThat(folder.resolve("index.html")).hasContent("page");
        assertThat(other).hasContent("mine");
    }

    @Test
    void writesNothingWhereSomeoneHasAPageOfTheirOwn() throws IOException {
        Path page = Files.writeString(folder.resolve("index.html"), "mine");
        assertThat(tsume("site", folder).refusal()).contains(page.toString(), "another folder");
        assertThat(page).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactly("index.html");
    }

    @Test
    void refusesAFileForAFolder() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.txt"), "mine");
        assertThat(tsume("site", file).refusal()).contains("notes.txt", "name a folder");
        assertThat(file).hasContent("mine");
    }

    @Test
    void printsItsAddressAndOpensTheBrowserThere() {
        Map<URI, String> pages = new HashMap<>();
        String out = serveUntilIdle(
                        new Session().withBrowser(address -> pages.put(address, fetch(address))), "serve --port 0")
                .answer();
        assertThat(pages).hasSize(1).allSatisfy((address, page) -> {
            assertThat(out).contains(address.toString());
            assertThat(page).isEqualTo("page");
        });
    }

    @Test
    void leavesTheBrowserAloneIfAsked() {
        Map<String, Object> json =
                serveUntilIdle(new Session(), "serve --port 0 --no-open --json").json();
        assertThat(json).containsEntry("address", "http://127.0.0.1:" + json.get("port") + "/");
    }

    @Test
    void explainsATakenPort() {
        try (SiteServer other = SiteServer.start(Site.of(Map.of()), 0)) {
            int port = other.address().getPort();
            assertThat(tsume("serve --port " + port).refusal()).contains("port " + port, "taken", "--port");
        }
    }

    /** The command ends on an interrupt, and only looks for one when it has nothing left to do but wait. */
    private static Session.Result serveUntilIdle(Session session, String line) {
        Thread.currentThread().interrupt();
        try {
            return session.run(line);
        } finally {
            Thread.interrupted();
        }
    }

    private static String fetch(URI address) {
        try (InputStream page = address.toURL().openStream()) {
            return new String(page.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
