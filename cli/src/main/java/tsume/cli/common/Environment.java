package tsume.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.time.Clock;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.LogManager;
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
                standardOutput(new FileOutputStream(FileDescriptor.out)),
                err,
                Environment::isErrorATerminal,
                Clock.systemUTC(),
                Site::bundled,
                address -> openBrowser(address, err));
    }

    public static PrintWriter standardOutput(OutputStream stream) {
        return StrictOutput.writer(
                stream,
                failure -> Refusal.of(
                        "write to standard output",
                        failure,
                        "the answer is incomplete; send it to a file with room, or a reader that takes it all"));
    }

    /** {@link System#console} says nothing about standard error. */
    private static boolean isErrorATerminal() {
        // JLine logs a warning if the disk has no room for its native library.
        LogManager.getLogManager().reset();
        return new ExecTerminalProvider().isSystemStream(SystemStream.Error);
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
