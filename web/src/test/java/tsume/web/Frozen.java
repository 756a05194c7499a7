package tsume.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.json.JsonMapper;

/** One browser's storage after some play with the first release, and its export. Neither file may ever change. */
final class Frozen {
    private static final Path FOLDER = Path.of("src/test/resources/frozen");

    private Frozen() {}

    static Map<String, String> storage() {
        Map<String, String> storage = new TreeMap<>();
        JsonMapper.shared()
                .readTree(FOLDER.resolve("storage-1.json"))
                .forEachEntry((key, line) -> storage.put(key, line.asString()));
        return storage;
    }

    static String export() {
        return read("export-1.txt");
    }

    static String read(String name) {
        try {
            return Files.readString(FOLDER.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
