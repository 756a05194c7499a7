package tsume.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Model.CommandSpec;
import tsume.cli.CommandTree;
import tsume.cli.Tsume;

/**
 * Holds the manual to the product. A block marked {@code text NAME} is saved as that file, the {@code ./tsume} lines of
 * an {@code sh} block must succeed, and a {@code console} block must print what it shows.
 */
@Timeout(120)
class ManualTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*) ?(\\S*)\n(.*?)^```$");

    /** Stands in for the launcher, which has its own test. A server is stopped once it has given its address. */
    private static final String LAUNCHER = """
            #!/usr/bin/env bash
            [[ $1 == serve ]] || exec "$JAVA" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -jar "$JAR" "$@"
            mkfifo served
            "$JAVA" -jar "$JAR" "$@" --port 0 --no-open >served &
            read -r line <served
            kill $!
            [[ $line == *http://* ]]
            """;

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    static List<Path> pagesWithCommands() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (Path page : pages()) {
            if (blocks(page).stream().anyMatch(block -> block.group(3).contains("./tsume"))) {
                pages.add(page);
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void theExamplesRun(Path page) throws Exception {
        assertThat(Files.writeString(folder.resolve("tsume"), LAUNCHER).toFile().setExecutable(true))
                .isTrue();
        for (MatchResult block : blocks(page)) {
            String body = block.group(3);
            if (!block.group(2).isEmpty()) {
                Files.writeString(folder.resolve(block.group(2)), body);
            } else if (block.group(1).equals("console")) {
                String[] commandAndOutput = body.split("\n", 2);
                assertThat(run(commandAndOutput[0].substring("$ ".length()))).isEqualTo(commandAndOutput[1]);
            } else if (body.contains("./tsume")) {
                assertThat(block.group(1))
                        .as("the language of a block with commands")
                        .isEqualTo("sh");
                run(String.join(
                        "\n",
                        body.lines().filter(line -> line.contains("./tsume")).toList()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndAHeading(Path page) throws IOException {
        String text = Files.readString(page);
        assertThat(text).startsWith("# ");
        for (MatchResult link : Pattern.compile("]\\((?!http)([^)#]*)#?([^)]*)\\)")
                .matcher(text)
                .results()
                .toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (!link.group(2).isEmpty()) {
                assertThat(anchors(target)).as(link.group()).contains(link.group(2));
            }
        }
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        List<String> links = pages().stream()
                .filter(page -> !page.endsWith("README.md"))
                .map(page -> "(" + ROOT.relativize(page) + ")")
                .toList();
        assertThat(ROOT.resolve("README.md")).content(UTF_8).contains(links);
    }

    @Test
    void theCommandsPageNamesEveryCommandAndOption() {
        List<String> names = new ArrayList<>();
        collectNames(Tsume.class, names);
        assertThat(names).contains("census", "--gravity");
        assertThat(ROOT.resolve("docs/commands.md")).content(UTF_8).contains(names);
    }

    private static void collectNames(Class<?> parent, List<String> names) {
        for (Class<?> type : CommandTree.childrenOf(parent)) {
            CommandSpec command = CommandSpec.forAnnotatedObject(type);
            names.add(command.name());
            command.options().forEach(option -> names.add(option.longestName()));
            collectNames(type, names);
        }
    }

    private static List<MatchResult> blocks(Path page) throws IOException {
        return BLOCK.matcher(Files.readString(page)).results().toList();
    }

    /** As GitHub makes them. */
    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(heading -> heading.replaceAll("^#+ |[^\\p{L}\\p{N} -]", "")
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    private String run(String script) throws Exception {
        ProcessBuilder shell = new ProcessBuilder("bash", "-e", "-o", "pipefail", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment().put("JAVA", JarTest.JAVA);
        shell.environment().put("JAR", JarTest.JAR.toString());
        Process process = shell.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s%n%s", script, output).isZero();
        return output;
    }
}
