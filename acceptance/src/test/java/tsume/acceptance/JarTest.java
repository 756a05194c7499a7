package tsume.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.jr.ob.JSON;

/** Runs the packaged jar as a process of its own, outside the project and under the C locale. */
@Timeout(60)
class JarTest {
    static final Path JAR = Path.of("../cli/target/tsume.jar").toAbsolutePath();
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    private Process process;

    @AfterEach
    void stop() {
        if (process != null) {
            process.destroyForcibly();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "INT, 130, shisen simulate --games 999999999 --threads 1 --csv",
        "TERM, 143, report --games 999999999 --threads 1"
    })
    void aSignalLeavesTheOldFileAndNothingElse(String signal, int status, String command) throws Exception {
        Path out = Files.createDirectory(folder.resolve("out"));
        Path old = Files.writeString(out.resolve("old"), "kept");
        start("exec \"$@\" " + command + " out/old");
        while (out.toFile().list().length == 1 && process.isAlive()) {
            Thread.sleep(20);
        }
        new ProcessBuilder("sh", "-c", "kill -" + signal + " " + process.pid())
                .start()
                .waitFor();
        assertThat(process.waitFor()).isEqualTo(status);
        assertThat(old).hasContent("kept");
        assertThat(out.toFile().list()).containsExactly("old");
    }

    @Test
    void writesTheSiteAndReadsPipedKorean() throws Exception {
        start("\"$@\" site public && echo '동 남 남 동' | \"$@\" shisen moves -");
        assertThat(output()).contains("A1-D1  동");
        assertThat(folder.resolve("public/index.html")).content().contains("<script");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void explainsAnArgumentThatTheLocaleCannotCarry() throws Exception {
        start("\"$@\" report 연구.html");
        assertThat(output()).hasLineCount(1).contains("LC_ALL=C.UTF-8");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "twist list --puzzle twiddle-5x2 --depth 12",
                "shisen survey --board 18x8 --gravity --seed 1 --threads 1000 --csv out/old"
            })
    void explainsALackOfMemoryOnAnyThread(String command) throws Exception {
        assertThat(refusalOf("java=$1; shift; \"$java\" -Xmx16m \"$@\" " + command))
                .contains("tsume: Java ran out of memory", "-Xmx8g");
    }

    @Test
    void aClosedPipeStopsTheWork() throws Exception {
        start("{ \"$@\" shisen simulate --games 999999999 --csv /dev/stdout; echo status $? >&2; } | head -1");
        assertThat(output()).hasLineCount(3).contains("board,dealer", "cannot write to standard output", "status 2");
    }

    /** A limit on the size of files stands in for a full disk. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "completion >printed",
                "shisen simulate --games 999999999 --csv out/old",
                "twist list --depth 2 --svg out/old",
                "report out/old --games 1 --deals 1",
                "site public"
            })
    void aFullDiskIsAFailureThatLeavesTheOldFile(String command) throws Exception {
        assertThat(refusalOf("ulimit -f 8; \"$@\" " + command)).contains("tsume: cannot write", "File too large");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo earlier >log; simulate /dev/stdout >>log",
                "{ echo earlier; simulate /dev/stdout; } >log",
                "echo earlier >log; simulate log >>log",
                "{ echo earlier >&2; simulate /dev/stderr; } 2>log",
                "echo earlier >log; ln -s /dev/fd/7 link; simulate link 7>>log",
                "mkfifo pipe; { echo earlier; cat pipe; } >log & simulate pipe; wait"
            })
    void aLogOrAPipeLosesNothing(String script) throws Exception {
        start("java=$1; simulate() { \"$java\" -jar tsume.jar shisen simulate --games 2 --json --csv $1; }; " + script);
        String elsewhere = output();
        assertThat((Files.readString(folder.resolve("log")) + elsewhere).lines())
                .map(line -> line.substring(0, 7))
                .containsExactly("earlier", "board,d", "12x7,sp", "12x7,sp", "{\"board");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void neverWritesToItsInput() throws Exception {
        Path input = Files.writeString(folder.resolve("input"), "kept");
        start("\"$@\" shisen simulate --games 2 --csv /dev/fd/7 7<input");
        assertThat(output()).contains("not open for writing");
        assertThat(input).hasContent("kept");
    }

    @Test
    void theLicencesNameEveryLibraryInTheJarAndTheSite() throws IOException {
        try (ZipFile jar = new ZipFile(JAR.toFile())) {
            Set<String> libraries = new TreeSet<>();
            jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class") && !name.matches("(tsume|META-INF)/.*"))
                    .forEach(name -> libraries.add(
                            name.replaceAll("^(\\w+(/\\w+(?=/))?).*", "$1").replace('/', '.')));
            Map<?, ?> packages = (Map<?, ?>) JSON.std
                    .mapFrom(Files.readString(Path.of("../web/package-lock.json")))
                    .get("packages");
            packages.forEach((path, about) -> {
                if (!((Map<?, ?>) about).containsKey("dev")) {
                    libraries.add(path.toString().replace("node_modules/", ""));
                }
            });
            assertThat(libraries).contains("picocli", "org.jline", "preact");
            assertThat(jar.getInputStream(jar.getEntry("site/licenses.txt")))
                    .asString(UTF_8)
                    .contains(libraries);
        }
    }

    /** The one line of a script that must fail, and must leave the file {@code out/old} and its folder as they were. */
    private String refusalOf(String script) throws Exception {
        Path out = Files.createDirectory(folder.resolve("out"));
        Path old = Files.writeString(out.resolve("old"), "kept");
        start(script);
        String output = output();
        assertThat(output).hasLineCount(1);
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(old).hasContent("kept");
        assertThat(out.toFile().list()).containsExactly("old");
        return output;
    }

    /** In the script, {@code "$@"} runs the jar. It is a file so that its text does not pass through this JVM's locale. */
    private void start(String script) throws IOException {
        Files.copy(JAR, folder.resolve("tsume.jar"));
        Files.writeString(folder.resolve("script"), script);
        // A job that a script put in the background ignores SIGINT, as do its children, and no shell can undo that.
        ProcessBuilder builder = new ProcessBuilder(
                        "perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV", "sh", "script", JAVA, "-jar", "tsume.jar")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        process = builder.start();
    }

    private String output() throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }
}
