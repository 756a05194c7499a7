package tsume.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tsume.codegen.BridgeProcessor;

/** Edits a copy of the screens, derives its types, and checks the real views against them. */
class TypedBridgeTest {
    private static final Path SCREENS = Path.of("src/main/java");

    @TempDir
    private Path folder;

    @Test
    void renamingAFieldOrAParameterInJavaFailsTheTypeScriptCheck() throws Exception {
        assertThat(derive(
                        "GameView.java",
                        "int tilesLeft",
                        "int tilesRemaining",
                        "GameScreen.java",
                        "Tap(Cell cell)",
                        "Tap(Cell tile)"))
                .isEmpty();
        assertThat(typeScriptErrors())
                .contains("Property 'tilesLeft' does not exist on type 'GameView'")
                .contains("'cell' does not exist in type '{ tile: string; }'");
    }

    @Test
    void aTypeThatCannotCrossIsACompileErrorAtItsField() throws IOException {
        assertThat(derive("GameView.java", "int tilesLeft", "long tilesLeft"))
                .contains("GameView.tilesLeft: long cannot cross the bridge");
    }

    /** Each three edits are a file's name, a text in it and its replacement. Returns what the compiler said. */
    private String derive(String... edits) throws IOException {
        List<Path> sources = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SCREENS)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String text = Files.readString(file);
                for (int i = 0; i < edits.length; i += 3) {
                    text = file.endsWith(edits[i]) ? text.replace(edits[i + 1], edits[i + 2]) : text;
                }
                Files.createDirectories(folder.resolve(file).getParent());
                sources.add(Files.writeString(folder.resolve(file), text));
            }
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StringWriter said = new StringWriter();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            List<String> options = List.of("-proc:only", "-nowarn", "-s", folder.toString());
            JavaCompiler.CompilationTask task =
                    compiler.getTask(said, files, null, options, null, files.getJavaFileObjectsFromPaths(sources));
            task.setProcessors(List.of(new BridgeProcessor()));
            task.call();
        }
        return said.toString();
    }

    private String typeScriptErrors() throws Exception {
        // Under the project, so that its packages are found.
        Path config = Path.of("target/tsconfig.edited.json");
        Files.copy(
                folder.resolve("bridge.ts"), Path.of("target/edited-bridge.ts"), StandardCopyOption.REPLACE_EXISTING);
        Files.writeString(config, """
                {"extends": "../tsconfig.json", "compilerOptions": {"paths": {"tsume-bridge": ["./edited-bridge.ts"]}}}""");
        Process check = new ProcessBuilder("npx", "tsc", "-p", config.toString())
                .redirectErrorStream(true)
                .start();
        String errors = new String(check.getInputStream().readAllBytes(), UTF_8);
        assertThat(check.waitFor()).isNotZero();
        return errors;
    }
}
