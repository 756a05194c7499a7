package tsume.cli.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class SiteServerTest {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    private SiteServer server;

    @BeforeEach
    void serveAFolder(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("outside.txt"), "not part of the site");
        Path site = folder.resolve("site");
        Files.createDirectories(site.resolve("sub"));
        for (String file : List.of(
                "index.html", "sub/index.html", "sub/a b.js", "a.css", "a.svg", "a.png", "a.webmanifest", "LICENSE")) {
            Files.writeString(site.resolve(file), file);
        }
        server = SiteServer.start(Site.read(site), 0);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void listensOnLoopback() throws IOException {
        assertThat(InetAddress.getByName(server.address().getHost()).isLoopbackAddress())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "'', index.html, text/html; charset=utf-8",
        "?from=home, index.html, text/html; charset=utf-8",
        "sub/, sub/index.html, text/html; charset=utf-8",
        "sub/a%20b.js, sub/a b.js, text/javascript; charset=utf-8",
        "a.css, a.css, text/css; charset=utf-8",
        "a.svg, a.svg, image/svg+xml",
        "a.png, a.png, image/png",
        "a.webmanifest, a.webmanifest, application/manifest+json",
        "LICENSE, LICENSE, application/octet-stream"
    })
    void servesEachFileWithItsType(String path, String file, String type) throws Exception {
        HttpResponse<String> response = request("GET", path);
        assertThat(response.statusCode()).isEqualTo(200);
        assertThat(response.body()).isEqualTo(file);
        assertThat(response.headers().firstValue("Content-Type")).contains(type);
        assertThat(response.headers().firstValue("Cache-Control")).contains("no-cache");
    }

    @ParameterizedTest
    @ValueSource(strings = {"absent.js", "../outside.txt", "%2e%2e/outside.txt", "tsume/cli/Tsume.class"})
    void servesNothingElse(String path) throws Exception {
        assertThat(request("GET", path).statusCode()).isEqualTo(404);
    }

    @Test
    void answersHeadAndRefusesOtherMethods() throws Exception {
        assertThat(request("HEAD", "").statusCode()).isEqualTo(200);
        assertThat(request("POST", "").statusCode()).isEqualTo(405);
    }

    private HttpResponse<String> request(String method, String path) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.address() + path))
                .method(method, HttpRequest.BodyPublishers.noBody())
                .build();
        return CLIENT.send(request, HttpResponse.BodyHandlers.ofString());
    }
}
