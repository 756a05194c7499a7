package tsume.cli.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves a site on the loopback interface. */
public final class SiteServer implements AutoCloseable {
    private static final String TEXT = "text/plain; charset=utf-8";
    private static final int NO_BODY = -1;

    /** JDK 17's own table lacks the manifest's type, and what {@code Files} probes differs from system to system. */
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml",
            "png", "image/png",
            "json", "application/json",
            "webmanifest", "application/manifest+json",
            "txt", TEXT);

    private final Site site;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    private SiteServer(Site site, HttpServer server) {
        this.site = site;
        this.server = server;
    }

    /**
     * Port 0 picks a free one.
     *
     * @throws UncheckedIOException if the port is taken or forbidden
     */
    public static SiteServer start(Site site, int port) {
        try {
            HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
            SiteServer serving = new SiteServer(site, server);
            server.createContext("/", serving::answer);
            server.setExecutor(serving.threads);
            server.start();
            return serving;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ends in a slash. */
    public URI address() {
        InetSocketAddress bound = server.getAddress();
        return URI.create("http://" + bound.getAddress().getHostAddress() + ":" + bound.getPort() + "/");
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String requested = exchange.getRequestURI().getPath();
            String path = requested.substring(1) + (requested.endsWith("/") ? "index.html" : "");
            byte[] file = site.files().get(path);
            if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                send(exchange, HttpURLConnection.HTTP_BAD_METHOD, TEXT, "Method not allowed\n".getBytes(UTF_8));
            } else if (file == null) {
                send(exchange, HttpURLConnection.HTTP_NOT_FOUND, TEXT, "Not found\n".getBytes(UTF_8));
            } else {
                String extension = path.substring(path.lastIndexOf('.') + 1);
                send(
                        exchange,
                        HttpURLConnection.HTTP_OK,
                        TYPES.getOrDefault(extension, "application/octet-stream"),
                        file);
            }
        }
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.getResponseHeaders().set("Cache-Control", "no-cache");
        exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, NO_BODY);
        } else {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
