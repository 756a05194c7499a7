package tsume.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.time.Clock;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import picocli.CommandLine.Model.CommandSpec;
import tsume.cli.site.Site;

/**
 * What commands take from the world outside, so that tests can run them in process.
 *
 * @param terminal whether a person watches {@code err}
 */
public record Environment(
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        BooleanSupplier terminal,
        Clock clock,
        Supplier<Site> site,
        Consumer<URI> browser) {

    /** That of the run to which a command belongs. The top command supplies it. */
    public static Environment of(CommandSpec command) {
        return (Environment) ((Supplier<?>) command.root().userObject()).get();
    }

    public static Environment ofThisProcess() {
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        return new Environment(
                System.in,
                new PrintWriter(System.out, false, UTF_8),
                err,
                // System.console() says nothing about standard error.
                () -> new ExecTerminalProvider().isSystemStream(SystemStream.Error),
                Clock.systemUTC(),
                Site::bundled,
                address -> openBrowser(address, err));
    }

    private static void openBrowser(URI address, PrintWriter err) {
        String system = System.getProperty("os.name");
        String opener = system.startsWith("Mac") ? "open" : system.startsWith("Windows") ? "explorer" : "xdg-open";
        try {
            new ProcessBuilder(opener, address.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            err.println("No browser could be started. Open the address yourself.");
        }
    }
}
