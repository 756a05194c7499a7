package tsume.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.jar.JarEntry;

/** The text files among this package's resources. The site's build puts the results in place of the reading. */
public final class PuzzleFolder {
    /** No file holds a control character. */
    public static final String SEPARATOR = "\0";

    private static final String FOLDER = "tsume/puzzles/";

    private PuzzleFolder() {}

    /** The twist puzzles' definitions. */
    public static String texts() {
        return textsIn("");
    }

    /** A pack of levels for each chapter of the Shisen-Sho campaign. */
    public static String campaign() {
        return textsIn("campaign/");
    }

    /** In the order of their files' names. */
    private static String textsIn(String subfolder) {
        try {
            StringJoiner texts = new StringJoiner(SEPARATOR);
            for (String name : fileNames(subfolder)) {
                if (name.endsWith(".txt") && !name.contains("/")) {
                    texts.add(read(subfolder + name));
                }
            }
            return texts.toString();
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("The ready-made puzzles cannot be read", e);
        }
    }

    /** Without streams, whose start-up every twist command would wait for. */
    private static Set<String> fileNames(String subfolder) throws IOException, URISyntaxException {
        URL self = Objects.requireNonNull(PuzzleFolder.class.getResource("PuzzleFolder.class"));
        Set<String> names = new TreeSet<>();
        if (self.openConnection() instanceof JarURLConnection jar) {
            for (JarEntry entry : Collections.list(jar.getJarFile().entries())) {
                if (entry.getName().startsWith(FOLDER + subfolder)) {
                    names.add(entry.getName().substring(FOLDER.length() + subfolder.length()));
                }
            }
        } else {
            Collections.addAll(names, new File(new File(self.toURI()).getParentFile(), subfolder).list());
        }
        return names;
    }

    private static String read(String name) throws IOException {
        try (InputStream file = Objects.requireNonNull(PuzzleFolder.class.getResourceAsStream(name))) {
            return new String(file.readAllBytes(), UTF_8);
        }
    }
}
