package tsume.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.json.JsonMapper;

/** For each version of the export, one browser's storage after some play, and its export. No file may ever change. */
public final class Frozen {
    private static final Path FOLDER = Path.of("src/test/resources/frozen");

    private Frozen() {}

    /** Fills a browser with a version's {@code storage} sample, or imports its {@code export}. */
    public static void load(String sample, int version, FakeHost host) {
        if (sample.equals("storage")) {
            host.storage.putAll(storage(version));
        } else {
            host.openTab().send("backup", "merge", "file=" + export(version));
        }
    }

    static Map<String, String> storage(int version) {
        Map<String, String> storage = new TreeMap<>();
        JsonMapper.shared()
                .readTree(FOLDER.resolve("storage-" + version + ".json"))
                .forEachEntry((key, line) -> storage.put(key, line.asString()));
        return storage;
    }

    static String export(int version) {
        return read("export-" + version + ".txt");
    }

    static String read(String name) {
        try {
            return Files.readString(FOLDER.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
