package tsume.engine.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tsume.engine.Text;

/**
 * Everything that a player keeps. Each thing is an entry of its own under {@code tsume/FORMAT/ID}, never an item in a
 * stored list: browsers offer no lock, so two tabs that rewrote one list would lose each other's additions.
 */
public final class Store {
    public static final int VERSION = 1;

    static final String ASIDE = "aside/";
    private static final String PREFIX = "tsume/";

    /** A value, and the stored line that it is known to come from. */
    private record Parsed(String line, Object value) {}

    private final Shelf shelf;
    private final Map<String, Parsed> parsed = new HashMap<>();
    /** What the shelf refused. It lasts until the page closes, and goes into exports. */
    private final Map<String, String> unsaved = new HashMap<>();

    private final List<Notice> raised = new ArrayList<>();
    private int noticesTaken;

    public Store(Shelf shelf) {
        this.shelf = shelf;
        if (!shelf.isAvailable()) {
            raise(Notice.BLOCKED);
        }
    }

    /** Every readable entry of a format, in the order of their ids. */
    public <T> List<T> all(Format<T> format) {
        List<T> values = new ArrayList<>();
        for (String key : keys(format.name() + "/")) {
            read(format, key).ifPresent(values::add);
        }
        return values;
    }

    public <T> Optional<T> get(Format<T> format, String id) {
        return read(format, key(format, id));
    }

    /** Stores an immutable value. Whatever unreadable entry stood in its place is set aside first. */
    public <T> void put(Format<T> format, String id, T value) {
        String key = key(format, id);
        String line = Fields.line(VERSION, format.write().apply(value));
        if (mayReplace(format, key)) {
            write(key, line);
        } else {
            unsaved.put(key, line);
        }
        parsed.put(key, new Parsed(line, value));
    }

    public void remove(Format<?> format, String id) {
        String key = key(format, id);
        unsaved.remove(key);
        if (mayReplace(format, key)) {
            shelf.remove(PREFIX + key);
        }
        parsed.remove(key);
    }

    /** The notices that are new since the last call. Each comes once a visit. */
    public List<Notice> takeNotices() {
        List<Notice> fresh = new ArrayList<>(raised.subList(noticesTaken, raised.size()));
        noticesTaken = raised.size();
        return fresh;
    }

    List<String> keys(String start) {
        String shelfStart = PREFIX + start;
        Set<String> found = new HashSet<>();
        for (String key : shelf.keys()) {
            if (key.startsWith(shelfStart)) {
                found.add(key.substring(PREFIX.length()));
            }
        }
        for (String key : unsaved.keySet()) {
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
        return line != null ? line : shelf.get(PREFIX + key);
    }

    void write(String key, String line) {
        if (shelf.put(PREFIX + key, line)) {
            unsaved.remove(key);
        } else {
            unsaved.put(key, line);
            raise(shelf.isAvailable() ? Notice.FULL : Notice.BLOCKED);
        }
    }

    static boolean isNewer(String line) {
        return Text.digits(Text.split(line, "|").get(0)) > VERSION;
    }

    static <T> Optional<T> parse(Format<T> format, String line) {
        try {
            Fields fields = new Fields(line);
            if (fields.number() != VERSION) {
                return Optional.empty();
            }
            T value = format.read().apply(fields);
            return fields.hasMore() ? Optional.empty() : Optional.of(value);
        } catch (IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    /** Named by its content, so that setting one line aside twice keeps one copy, and another line replaces none. */
    static String asideKey(String key, String line) {
        return ASIDE + key + "/" + Integer.toHexString(line.hashCode());
    }

    private <T> Optional<T> read(Format<T> format, String key) {
        String line = line(key);
        return line == null ? Optional.empty() : readOrSetAside(format, key, line);
    }

    @SuppressWarnings("unchecked") // A key starts with its format's name, so it always holds that format's type.
    private <T> Optional<T> readOrSetAside(Format<T> format, String key, String line) {
        Parsed known = parsed.get(key);
        if (known != null && known.line().equals(line)) {
            return Optional.of((T) known.value());
        }
        Optional<T> value = parse(format, line);
        if (value.isPresent()) {
            parsed.put(key, new Parsed(line, value.get()));
        } else {
            raise(isNewer(line) ? Notice.NEWER : Notice.DAMAGED);
            if (shelf.put(PREFIX + asideKey(key, line), line)) {
                shelf.remove(PREFIX + key);
            } else {
                raise(Notice.FULL);
            }
        }
        return value;
    }

    /** False while the shelf holds an unreadable entry there that found no room aside. */
    private boolean mayReplace(Format<?> format, String key) {
        String stored = shelf.get(PREFIX + key);
        return stored == null || readOrSetAside(format, key, stored).isPresent() || shelf.get(PREFIX + key) == null;
    }

    private void raise(Notice notice) {
        if (!raised.contains(notice)) {
            raised.add(notice);
        }
    }

    private static String key(Format<?> format, String id) {
        return format.name() + "/" + id;
    }
}
