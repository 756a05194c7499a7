package tsume.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The definition files among this package's resources. The site's build puts the result in place of the reading. */
public final class PuzzleFolder {
    /** No definition holds a control character. */
    public static final String SEPARATOR = "\0";

    private static final String FOLDER = "tsume/puzzles/";

    private PuzzleFolder() {}

    /** Every file's text, in the order of their names. */
    public static String texts() {
        try {
            return fileNames().stream()
                    .filter(name -> name.endsWith(".txt"))
                    .sorted()
                    .map(PuzzleFolder::read)
                    .collect(Collectors.joining(SEPARATOR));
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("The ready-made puzzles cannot be listed", e);
        }
    }

    private static List<String> fileNames() throws IOException, URISyntaxException {
        URL self = Objects.requireNonNull(PuzzleFolder.class.getResource("PuzzleFolder.class"));
        if (self.openConnection() instanceof JarURLConnection jar) {
            return jar.getJarFile().stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(FOLDER))
                    .map(name -> name.substring(FOLDER.length()))
                    .toList();
        }
        try (Stream<Path> files = Files.list(Path.of(self.toURI()).resolveSibling("."))) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    private static String read(String name) {
        try (InputStream file = Objects.requireNonNull(PuzzleFolder.class.getResourceAsStream(name))) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
