package tsume.engine.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tsume's lines in a storage that other sites of the same origin share, and in memory those that the storage refused. */
final class Entries {
    private static final String PREFIX = "tsume/";

    private final Storage storage;
    private final Storage unsaved;

    Entries(Storage storage, Storage unsaved) {
        this.storage = storage;
        this.unsaved = unsaved;
    }

    List<String> keys(String start) {
        String storedStart = PREFIX + start;
        Set<String> found = new HashSet<>();
        for (String key : storage.keys()) {
            if (key.startsWith(storedStart)) {
                found.add(key.substring(PREFIX.length()));
            }
        }
        for (String key : unsaved.keys()) {
            if (key.startsWith(start)) {
                found.add(key);
            }
        }
        List<String> keys = new ArrayList<>(found);
        keys.sort(Comparator.naturalOrder());
        return keys;
    }

    @Nullable
    String line(String key) {
        String line = unsaved.get(key);
        return line != null ? line : stored(key);
    }

    @Nullable
    String stored(String key) {
        return storage.get(PREFIX + key);
    }

    /** Returns false, having changed nothing, if the storage refuses the line. */
    boolean store(String key, String line) {
        boolean stored = storage.put(PREFIX + key, line);
        if (stored) {
            unsaved.remove(key);
        }
        return stored;
    }

    void keepInMemory(String key, String line) {
        unsaved.put(key, line);
    }

    void removeStored(String key) {
        storage.remove(PREFIX + key);
    }

    void forget(String key) {
        unsaved.remove(key);
    }
}
