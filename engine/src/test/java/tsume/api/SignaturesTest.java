package tsume.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Released signatures are a promise: lines may be added to signatures.txt, but none changed or removed. */
class SignaturesTest {
    private static final Path CLASSES = Path.of("target/classes");

    @Test
    void theSignaturesAreThoseReleased() throws IOException {
        assertThat(signatures()).isEqualTo(Files.readString(Path.of("src/test/resources/tsume/api/signatures.txt")));
    }

    @Test
    void noSignatureNamesAnInternalType() throws IOException {
        assertThat(signatures()).contains("class Board").doesNotContain("tsume.");
    }

    @Test
    void theModuleExportsNothingElse() {
        ModuleDescriptor module =
                ModuleFinder.of(CLASSES).find("tsume.engine").orElseThrow().descriptor();
        assertThat(module.exports()).map(Object::toString).containsExactly("tsume.api");
        assertThat(module.opens()).isEmpty();
    }

    private static String signatures() throws IOException {
        StringBuilder signatures = new StringBuilder();
        try (Stream<Path> files = Files.list(CLASSES.resolve("tsume/api"))) {
            for (Path file : files.sorted().toList()) {
                StringWriter listing = new StringWriter();
                PrintWriter out = new PrintWriter(listing);
                ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-protected", file.toString());
                List<String> lines = listing.toString()
                        .replaceAll("tsume\\.api\\.|java\\.lang\\.", "")
                        .lines()
                        .filter(line -> line.matches(" *(public|protected) .*"))
                        .toList();
                if (!lines.isEmpty() && lines.get(0).startsWith("public")) {
                    signatures.append(lines.get(0).replace(" {", "\n"));
                    lines.stream().skip(1).sorted().forEach(member -> signatures.append(member + "\n"));
                }
            }
        }
        return signatures.toString();
    }
}
