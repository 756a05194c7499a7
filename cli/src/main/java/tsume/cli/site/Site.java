package tsume.cli.site;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The built site, held in memory, so that no request can name anything else. */
public final class Site {
    private static final String FOLDER = "/site";

    private final Map<String, byte[]> files;

    private Site(Map<String, byte[]> files) {
        this.files = Collections.unmodifiableMap(new TreeMap<>(files));
    }

    /** Paths are as in an address, without the leading slash: {@code assets/main.js}. */
    public static Site of(Map<String, byte[]> filesByRelativePath) {
        return new Site(filesByRelativePath);
    }

    /** The site that the build put on the class path. */
    public static Site bundled() {
        URL index = Site.class.getResource(FOLDER + "/index.html");
        if (index == null) {
            throw new IllegalStateException("The class path has no site; build it with 'mvn package'");
        }
        try {
            if (!(index.openConnection() instanceof JarURLConnection entry)) {
                return read(Path.of(index.toURI().resolve(".")));
            }
            try (FileSystem jar =
                    FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
                return read(jar.getPath(FOLDER));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Cannot read the site at " + index, e);
        }
    }

    static Site read(Path folder) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                String path = folder.relativize(file).toString();
                files.put(path.replace(folder.getFileSystem().getSeparator(), "/"), Files.readAllBytes(file));
            }
        }
        return new Site(files);
    }

    /** By relative path, in alphabetical order. */
    public Map<String, byte[]> files() {
        return files;
    }
}
