package tsume.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.jr.ob.JSON;
import tsume.cli.common.Environment;
import tsume.cli.site.Site;
import tsume.engine.Text;

/** Runs commands in process, in surroundings that a test can set. */
final class Session {
    /** Already the 25th in Korea. */
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-12-24T16:00:00Z"), ZoneOffset.UTC);

    private static final Site SITE =
            Site.of(Map.of("index.html", "page".getBytes(UTF_8), "assets/main.js", "script".getBytes(UTF_8)));

    private String input = "";
    private boolean terminal;
    private OutputStream standardOutput;
    private Consumer<URI> browser = address -> {
        throw new AssertionError("The browser was opened on " + address);
    };

    /** The arguments are the words of {@code line}, then any files. */
    static Result tsume(String line, Path... files) {
        return new Session().run(line, files);
    }

    static Session typing(String input) {
        Session session = new Session();
        session.input = input;
        return session;
    }

    Session onATerminal() {
        terminal = true;
        return this;
    }

    Session printingTo(OutputStream stream) {
        standardOutput = stream;
        return this;
    }

    Session withBrowser(Consumer<URI> opener) {
        browser = opener;
        return this;
    }

    Result run(String line, Path... files) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        Environment environment = new Environment(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                Environment.standardOutput(standardOutput == null ? out : standardOutput),
                new PrintWriter(err),
                () -> terminal,
                CLOCK,
                () -> SITE,
                browser);
        String[] args = Stream.concat(
                        Text.words(line).stream(), Stream.of(files).map(Path::toString))
                .toArray(String[]::new);
        return new Result(Tsume.run(environment, args), out.toString(UTF_8), err.toString());
    }

    record Result(int status, String out, String err) {
        String answer() {
            assertThat(err).isEmpty();
            assertThat(status).isZero();
            return out;
        }

        Map<String, Object> json() {
            assertThat(answer()).hasLineCount(1);
            return JSON.std.mapFrom(out);
        }

        String refusal() {
            assertThat(out).isEmpty();
            assertThat(status).isEqualTo(2);
            assertThat(err).startsWith("tsume: ").contains("; ").hasLineCount(1);
            return err;
        }
    }
}
