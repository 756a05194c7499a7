package tsume.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a copy of the scripts with a PATH that holds fake build tools and a few real utilities. */
@Timeout(60)
class LauncherTest {
    private static final Path REAL_PROJECT = Path.of("..");
    private static final List<String> UTILITIES =
            List.of("bash", "env", "find", "readlink", "mkdir", "rm", "touch", "sleep", "dirname");
    private static final List<String> SOURCES = List.of(
            "pom.xml",
            "lab/pom.xml",
            "engine/src/main/java/Board.java",
            "web/src/main/ts/main.tsx",
            "web/package.json",
            "web/package-lock.json",
            "web/index.html",
            "web/vite.config.ts",
            "web/public/icon.svg");

    @TempDir
    Path home;

    private Path project;
    private Path tools;
    private final Map<String, String> variables = new HashMap<>();

    private record Run(int status, String out, String err) {
        boolean built() {
            return err.contains("maven ran");
        }
    }

    @BeforeEach
    void copyTheScripts() throws IOException {
        project = home.resolve("my project");
        tools = Files.createDirectory(home.resolve("tools"));
        for (String script : List.of("tsume", "check", "release", ".ci/run", "scripts/prerequisites.sh")) {
            Files.createDirectories(project.resolve(script).getParent());
            Files.copy(REAL_PROJECT.resolve(script), project.resolve(script), StandardCopyOption.COPY_ATTRIBUTES);
        }
        for (String source : SOURCES) {
            write(source);
        }
        for (String utility : UTILITIES) {
            Files.createSymbolicLink(tools.resolve(utility), onRealPath(utility));
        }
        fake(
                "java",
                "while [[ $1 == -X* ]]; do shift; done; printf '%s\\n' \"$PWD\" \"${@:3}\"; [[ -f $2 ]] || exit 9; exit \"${JAVA_STATUS:-0}\"");
        fake("javac", "echo javac 17.0.15");
        fake("node", "echo v20.19.0");
        fake("npm", "echo 10.8.2");
        fake("mvn", """
                [[ $1 == --version ]] && echo Apache Maven 3.8.7 && exit
                echo "maven ran $* with ${CHROMIUM:-} ${PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD:-}"
                [[ -f pom.xml ]] && mkdir -p cli/target && touch cli/target/tsume.jar && exit "${MAVEN_STATUS:-0}"
                """);
    }

    /** JUnit would warn about each link that leads out of its folder. */
    @AfterEach
    void unlinkTheUtilities() throws IOException {
        for (String utility : UTILITIES) {
            Files.delete(tools.resolve(utility));
        }
    }

    @Test
    void runsFromAnotherFolderAndKeepsTheBuildOffStandardOutput() throws Exception {
        variables.put("JAVA_STATUS", "2");
        Run run = run("my project/tsume", "moves", "a b.txt");
        assertThat(run.out().lines()).containsExactly(home.toRealPath().toString(), "moves", "a b.txt");
        assertThat(run.err()).contains("-Dmaven.test.skip=true -pl cli -am package");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void runsThroughAChainOfSymbolicLinks() throws Exception {
        Files.createSymbolicLink(tools.resolve("relative"), Path.of("../my project/tsume"));
        Files.createSymbolicLink(home.resolve("absolute"), tools.resolve("relative"));
        assertThat(run("absolute").status()).isZero();
        assertThat(tsume().built()).isFalse();
    }

    @Test
    void onceBuiltItNeedsJavaAlone() throws Exception {
        assertThat(tsume().built()).isTrue();
        for (String tool : List.of("javac", "mvn", "node", "npm")) {
            Files.delete(tools.resolve(tool));
        }
        write("README.md");
        write("engine/src/test/java/BoardTest.java");
        assertThat(tsume()).extracting(Run::status, Run::err).containsExactly(0, "");
    }

    static List<String> sources() {
        return SOURCES;
    }

    @ParameterizedTest
    @MethodSource("sources")
    void buildsOnceMoreAfterAnEdit(String source) throws Exception {
        tsume();
        Files.setLastModifiedTime(
                project.resolve(source), FileTime.from(Instant.now().plusSeconds(60)));
        assertThat(tsume().built()).isTrue();
        assertThat(tsume().built()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"engine/src/main/java/Board.java", "web/index.html", "cli/target/tsume.jar"})
    void buildsAgainAfterADeletion(String file) throws Exception {
        tsume();
        Files.delete(project.resolve(file));
        assertThat(tsume().built()).isTrue();
    }

    @Test
    void buildsAgainAfterAnOldFileIsMovedIn() throws Exception {
        tsume();
        Files.setLastModifiedTime(write("lab/src/main/java/Old.java"), FileTime.fromMillis(0));
        assertThat(tsume().built()).isTrue();
    }

    @Test
    void aFailedBuildRunsNothingAndIsTriedAgain() throws Exception {
        variables.put("MAVEN_STATUS", "1");
        assertThat(tsume()).extracting(Run::status, Run::out).containsExactly(1, "");
        variables.clear();
        assertThat(tsume().built()).isTrue();
    }

    @Test
    void bothEndsOfAPipeShareOneBuild() throws Exception {
        assertThat(run("tools/bash", "-c", "'my project/tsume' | 'my project/tsume'")
                        .err())
                .containsOnlyOnce("maven ran");
    }

    @Test
    void buildsWhereALinkIsACopy() throws Exception {
        fake("ln", "exec " + onRealPath("cp") + " \"${@:2}\"");
        assertThat(tsume().built()).isTrue();
    }

    /** No system gives out a process number so large. */
    @ParameterizedTest
    @ValueSource(strings = {"99999999\n", ""})
    void takesOverALockThatWasLeftBehind(String holder) throws Exception {
        Path lock = Files.writeString(write("cli/target/tsume.lock"), holder);
        assertThat(tsume().built()).isTrue();
        assertThat(lock).doesNotExist();
    }

    @Test
    void givesUpOnALockThatItCanNeverTake() throws Exception {
        write("cli/target/tsume.lock/in the way");
        fake("sleep", "true");
        Run run = tsume();
        assertThat(run.err()).hasLineCount(1).contains("cannot take the lock", "tsume.lock");
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"java, JDK 17", "javac, JDK 17", "mvn, Maven", "node, Node 20.19", "npm, npm"})
    void saysWhatToInstall(String tool, String product) throws Exception {
        Files.delete(tools.resolve(tool));
        for (Run run : List.of(tsume(), run("my project/check"), run("my project/release"))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).hasLineCount(1).contains(tool + " was not found", "install " + product);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "javac, javac 1.8.0_402, JDK 17",
        "javac, javac 11.0.2, JDK 17",
        "mvn, Apache Maven 3.5.4, Maven 3.6.3",
        "node, v18.20.4, Node 20.19",
        "node, v20.18.3, Node 20.19",
        "node, v22.11.0, Node 22.12"
    })
    void saysWhatIsTooOld(String tool, String version, String product) throws Exception {
        fake(tool, "echo " + version);
        assertThat(tsume().err()).hasLineCount(1).contains("too old", "install " + product);
    }

    @ParameterizedTest
    @CsvSource({"javac, javac 21", "node, v24.0.0"})
    void acceptsNewerTools(String tool, String version) throws Exception {
        fake(tool, "echo " + version);
        assertThat(tsume().status()).isZero();
    }

    @Test
    void ciRunsEveryCheckWithTheChromiumOnThePath() throws Exception {
        fake("chromium", "true");
        assertThat(run("my project/.ci/run").out())
                .contains("-B -Pcheck clean verify with " + tools.resolve("chromium") + " 1");
    }

    @Test
    void checkPrefersTheHeadlessShell() throws Exception {
        fake("chromium", "true");
        fake("chromium-headless-shell", "true");
        assertThat(run("my project/check").out()).contains("with " + tools.resolve("chromium-headless-shell") + " 1");
    }

    @Test
    void checkLintsEveryScriptAndWorkflowAndStopsAtAFinding() throws Exception {
        write(".github/workflows/pages.yml");
        fake("chromium", "true");
        fake("shellcheck", "echo shellcheck \"$@\"");
        fake("actionlint", "echo actionlint \"$@\"; exit 1");
        Run run = run("my project/check");
        assertThat(run.out().lines())
                .containsExactly(
                        "shellcheck ./check ./release ./tsume .ci/run scripts/prerequisites.sh",
                        "actionlint .github/workflows/pages.yml");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void checkSaysWhichLintersItLacks() throws Exception {
        fake("chromium", "true");
        Run run = run("my project/check");
        assertThat(run.err()).contains("shellcheck was not found", "actionlint was not found");
        assertThat(run.status()).isZero();
    }

    @Test
    void aFailedReleaseLeavesTheLastOne() throws Exception {
        Path jar = Files.writeString(write("dist/tsume.jar"), "kept");
        variables.put("MAVEN_STATUS", "1");
        assertThat(run("my project/release").status()).isEqualTo(1);
        assertThat(jar).hasContent("kept");
    }

    @Test
    void checkFailsRatherThanRunWithoutTheBrowser() throws Exception {
        variables.put("CHROMIUM", home.resolve("absent").toString());
        Run run = run("my project/check");
        assertThat(run).extracting(Run::status, Run::out).containsExactly(1, "");
        assertThat(run.err()).contains("absent", "full path");
    }

    private Run tsume() throws Exception {
        return run("my project/tsume");
    }

    private Run run(String program, String... args) throws Exception {
        Path out = home.resolve("out.txt");
        Path err = home.resolve("err.txt");
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of("./" + program), Stream.of(args))
                        .toList())
                .directory(home.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().put("PATH", tools.toString());
        builder.environment().putAll(variables);
        return new Run(builder.start().waitFor(), Files.readString(out), Files.readString(err));
    }

    private Path write(String file) throws IOException {
        Files.createDirectories(project.resolve(file).getParent());
        return Files.writeString(project.resolve(file), "");
    }

    private void fake(String tool, String script) throws IOException {
        // A real utility is there as a link, which must not be written through.
        Files.deleteIfExists(tools.resolve(tool));
        Path file = Files.writeString(tools.resolve(tool), "#!/usr/bin/env bash\n" + script);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private static Path onRealPath(String program) {
        return Pattern.compile(":")
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow();
    }
}
