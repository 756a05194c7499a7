package tsume.engine.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tsume's lines on a shelf that other sites of the same origin share, and in memory those that the shelf refused. */
final class Entries {
    private static final String PREFIX = "tsume/";

    private final Shelf shelf;
    private final Shelf unsaved;

    Entries(Shelf shelf, Shelf unsaved) {
        this.shelf = shelf;
        this.unsaved = unsaved;
    }

    List<String> keys(String start) {
        String shelfStart = PREFIX + start;
        Set<String> found = new HashSet<>();
        for (String key : shelf.keys()) {
            if (key.startsWith(shelfStart)) {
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
        return line != null ? line : shelved(key);
    }

    @Nullable
    String shelved(String key) {
        return shelf.get(PREFIX + key);
    }

    /** Returns false, having changed nothing, if the shelf refuses the line. */
    boolean shelve(String key, String line) {
        boolean stored = shelf.put(PREFIX + key, line);
        if (stored) {
            unsaved.remove(key);
        }
        return stored;
    }

    void keepInMemory(String key, String line) {
        unsaved.put(key, line);
    }

    void unshelve(String key) {
        shelf.remove(PREFIX + key);
    }

    void forget(String key) {
        unsaved.remove(key);
    }
}
