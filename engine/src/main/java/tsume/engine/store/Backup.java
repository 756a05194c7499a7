package tsume.engine.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.Text;

/**
 * A store as a text file: a heading with the version, one {@code KEY<tab>VALUE} line an entry, and a last line that
 * shows that the file is whole.
 */
public final class Backup {
    /** A browser's local storage holds about five million. */
    public static final int MAX_CHARACTERS = 20_000_000;

    public static final int MAX_ENTRIES = 100_000;

    /** Raised with each new format or version of one, so that an older release can tell such a file from a damaged one. */
    private static final int VERSION = 4;

    private static final String HEADING = "tsume-data ";
    private static final String END = "end";
    private static final int LONGEST_HEADING = 100;

    /** Why a file was refused. */
    public enum Fault {
        NOT_A_BACKUP,
        NEWER,
        DAMAGED,
        TOO_LARGE,
        /** The storage could not take every entry. */
        NO_ROOM
    }

    public sealed interface Outcome {}

    public record Merged(int added) implements Outcome {}

    /** {@code line} is 0 for a fault of the whole file. */
    public record Refused(Fault fault, int line) implements Outcome {}

    private record Entry(String key, String line) {}

    private final Store store;
    private final Entries entries;
    private final List<Format<?>> formats;

    public Backup(Store store, List<Format<?>> formats) {
        this.store = store;
        entries = store.entries();
        this.formats = formats;
    }

    public String export() {
        StringBuilder file = new StringBuilder(HEADING + VERSION + "\n");
        for (String key : entries.keys("")) {
            String line = entries.line(key);
            if (line == null) {
                continue;
            }
            if (isReadable(key, line)) {
                file.append(Fields.escape(key) + "\t" + line + "\n");
            } else {
                String asideKey = Aside.holds(key) ? key : Aside.key(key, line);
                file.append(Fields.escape(asideKey) + "\t" + Fields.escape(line) + "\n");
            }
        }
        return file.append(END + "\n").toString();
    }

    /** Adds the file's entries that the store lacks. A file that is refused changes nothing. */
    public Outcome merge(String file) {
        if (file.length() > MAX_CHARACTERS) {
            return new Refused(Fault.TOO_LARGE, 0);
        }
        List<String> lines = lines(file.trim());
        int version = version(lines.get(0));
        if (version < 1 || version > VERSION) {
            return new Refused(version > VERSION ? Fault.NEWER : Fault.NOT_A_BACKUP, 1);
        }
        if (hasTooManyEntries(lines)) {
            return new Refused(Fault.TOO_LARGE, 0);
        }
        if (!lines.get(lines.size() - 1).equals(END)) {
            return new Refused(Fault.DAMAGED, lines.size());
        }
        Map<String, String> lacking = new LinkedHashMap<>();
        for (int i = 1; i < lines.size() - 1; i++) {
            Optional<Entry> entry = entry(lines.get(i));
            if (entry.isEmpty() && !lines.get(i).trim().isEmpty()) {
                return new Refused(Fault.DAMAGED, i + 1);
            }
            entry.filter(found -> entries.line(found.key()) == null)
                    .ifPresent(found -> lacking.put(found.key(), found.line()));
        }
        if (!store.addAll(lacking)) {
            return new Refused(Fault.NO_ROOM, 0);
        }
        formats.forEach(store::takeBack);
        return new Merged(lacking.size());
    }

    /** Stops just past the limit, since millions of short lines would fill the heap. */
    private static List<String> lines(String file) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start <= file.length() && lines.size() <= MAX_ENTRIES + 2) {
            int feed = file.indexOf('\n', start);
            int end = feed < 0 ? file.length() : feed;
            lines.add(file.substring(start, end > start && file.charAt(end - 1) == '\r' ? end - 1 : end));
            start = end + 1;
        }
        return lines;
    }

    private static int version(String firstLine) {
        String heading = firstLine.length() > LONGEST_HEADING
                ? ""
                : Text.plain(firstLine).trim();
        return heading.startsWith(HEADING) ? Text.digits(heading.substring(HEADING.length())) : -1;
    }

    private boolean hasTooManyEntries(List<String> lines) {
        for (Format<?> format : formats) {
            int count = 0;
            for (String line : lines) {
                count += format.owns(line) ? 1 : 0;
            }
            if (count > format.mostImported()) {
                return true;
            }
        }
        return lines.size() > MAX_ENTRIES + 2;
    }

    private Optional<Entry> entry(String text) {
        int tab = text.indexOf('\t');
        if (tab < 0 || tab != text.lastIndexOf('\t')) {
            return Optional.empty();
        }
        try {
            String key = Fields.unescape(text.substring(0, tab));
            String value = text.substring(tab + 1);
            if (Aside.holds(key)) {
                return Optional.of(new Entry(key, Fields.unescape(value)));
            }
            return isReadable(key, value) ? Optional.of(new Entry(key, value)) : Optional.empty();
        } catch (IllegalArgumentException badEscape) {
            return Optional.empty();
        }
    }

    private boolean isReadable(String key, String line) {
        for (Format<?> format : formats) {
            if (format.owns(key)) {
                return format.parse(line).isPresent();
            }
        }
        return false;
    }
}
