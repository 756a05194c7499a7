package tsume.cli;

import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Converters;
import tsume.cli.common.Environment;
import tsume.cli.common.Output;
import tsume.cli.common.Refusal;
import tsume.cli.site.SiteServer;

@Command(
        name = "serve",
        description = "Serve the site on this computer alone, and open it in the browser.",
        footer = {"  tsume serve", "  tsume serve --port 0 --no-open"})
final class ServeCommand implements Runnable {
    /** Fixed for good: the browser keeps records by origin, so another port starts with none. */
    private static final int DEFAULT_PORT = 8642;

    @Option(
            names = "--port",
            paramLabel = "N",
            converter = Converters.Port.class,
            description =
                    "Default: ${DEFAULT-VALUE}. 0 picks a free one. The browser keeps separate records for each port.")
    private int port = DEFAULT_PORT;

    @Option(names = "--no-open", description = "Do not open the browser.")
    private boolean noOpen;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Environment environment = output.environment();
        try (SiteServer server = SiteServer.start(environment.site().get(), port)) {
            URI address = server.address();
            output.print(
                    () -> new Output.Fields()
                            .with("address", address.toString())
                            .with("port", address.getPort()),
                    () -> List.of(List.of("Tsume is at " + address, "Press Ctrl+C to stop.")));
            if (!noOpen) {
                environment.browser().accept(address);
            }
            Thread.sleep(Long.MAX_VALUE);
        } catch (UncheckedIOException e) {
            throw Refusal.of(
                    "listen on port " + port,
                    Objects.requireNonNull(e.getCause()),
                    "stop the program that has taken it, perhaps another 'tsume serve', or choose another with --port");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
