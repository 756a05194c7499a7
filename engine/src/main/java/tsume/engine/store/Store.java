package tsume.engine.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Everything that a player keeps. Each thing is an entry of its own under {@code tsume/FORMAT/ID}, never an item in a
 * stored list: browsers offer no lock, so two tabs that rewrote one list would lose each other's additions.
 */
public final class Store {
    /** A value, and the stored line that it is known to come from. */
    private record Parsed(String line, Object value) {}

    private final Entries entries;
    private final Notice refusal;
    private final Map<String, Parsed> parsed = new HashMap<>();
    private final Set<String> formatsTakenBack = new HashSet<>();
    private final List<Notice> raised = new ArrayList<>();
    private int noticesTaken;

    /** {@code unsaved} takes what the storage refuses. That lasts until the page closes, and goes into exports. */
    public Store(Storage storage, Storage unsaved) {
        entries = new Entries(storage, unsaved);
        refusal = storage.isAvailable() ? Notice.FULL : Notice.BLOCKED;
        if (refusal == Notice.BLOCKED) {
            raise(refusal);
        }
    }

    /** Every readable entry of a format, in the order of their ids. */
    public <T> List<T> all(Format<T> format) {
        takeBack(format);
        List<T> values = new ArrayList<>();
        for (String key : entries.keys(format.key(""))) {
            read(format, key).ifPresent(values::add);
        }
        return values;
    }

    /** How many entries a format has, without reading them. */
    public int count(String formatName) {
        return entries.keys(formatName + "/").size();
    }

    public <T> Optional<T> get(Format<T> format, String id) {
        takeBack(format);
        return read(format, format.key(id));
    }

    /** Stores an immutable value. Whatever unreadable entry stood in its place is set aside first. */
    public <T> void put(Format<T> format, String id, T value) {
        String key = format.key(id);
        String line = format.line(value);
        if (!mayReplace(format, key) || !entries.store(key, line)) {
            entries.keepInMemory(key, line);
            raise(refusal);
        }
        parsed.put(key, new Parsed(line, value));
    }

    public void remove(Format<?> format, String id) {
        String key = format.key(id);
        entries.forget(key);
        if (mayReplace(format, key)) {
            entries.removeStored(key);
        }
        parsed.remove(key);
    }

    /** The notices that are new since the last call. Each comes once a visit. */
    public List<Notice> takeNotices() {
        List<Notice> fresh = new ArrayList<>(raised.subList(noticesTaken, raised.size()));
        noticesTaken = raised.size();
        return fresh;
    }

    Entries entries() {
        return entries;
    }

    /** Adds lines whose keys are free: all of them or, returning false, none. */
    boolean addAll(Map<String, String> lines) {
        formatsTakenBack.clear();
        for (Map.Entry<String, String> entry : lines.entrySet()) {
            if (!entries.store(entry.getKey(), entry.getValue())) {
                lines.keySet().forEach(entries::removeStored);
                return false;
            }
        }
        return true;
    }

    /** Once a visit or an import, returns what an older release set aside to its place, unless something else has taken that. */
    void takeBack(Format<?> format) {
        if (!formatsTakenBack.add(format.name())) {
            return;
        }
        for (String key : entries.keys(Aside.PREFIX + format.key(""))) {
            String line = entries.stored(key);
            String home = Aside.home(key);
            if (line == null || format.parse(line).isEmpty()) {
                continue;
            }
            String occupant = entries.line(home);
            if ((occupant == null || occupant.equals(line)) && entries.store(home, line)) {
                entries.removeStored(key);
            }
        }
    }

    private <T> Optional<T> read(Format<T> format, String key) {
        String line = entries.line(key);
        return line == null ? Optional.empty() : readOrSetAside(format, key, line);
    }

    @SuppressWarnings("unchecked") // A key starts with its format's name, so it always holds that format's type.
    private <T> Optional<T> readOrSetAside(Format<T> format, String key, String line) {
        Parsed known = parsed.get(key);
        if (known != null && known.line().equals(line)) {
            return Optional.of((T) known.value());
        }
        Optional<T> value = format.parse(line);
        if (value.isPresent()) {
            parsed.put(key, new Parsed(line, value.get()));
        } else {
            raise(format.isFromLaterRelease(line) ? Notice.NEWER : Notice.DAMAGED);
            if (entries.store(Aside.key(key, line), line)) {
                entries.removeStored(key);
            } else {
                raise(refusal);
            }
        }
        return value;
    }

    /** False while the storage holds an unreadable entry there that found no room aside. */
    private boolean mayReplace(Format<?> format, String key) {
        String stored = entries.stored(key);
        return stored == null || readOrSetAside(format, key, stored).isPresent() || entries.stored(key) == null;
    }

    private void raise(Notice notice) {
        if (!raised.contains(notice)) {
            raised.add(notice);
        }
    }
}
