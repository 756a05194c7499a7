package tsume.engine.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Text;

/**
 * A store as a text file: a heading with the version, one {@code KEY<tab>VALUE} line an entry, and a last line that
 * shows that the file is whole.
 */
public final class Backup {
    /** Several times what a browser's local storage can hold. */
    public static final int MAX_CHARACTERS = 20_000_000;

    private static final String HEADING = "tsume-data ";
    private static final String END = "end";

    /** Why a file was refused. */
    public enum Fault {
        NOT_A_BACKUP,
        NEWER,
        DAMAGED
    }

    public sealed interface Outcome {}

    public record Merged(int added) implements Outcome {}

    public record Refused(Fault fault, int line) implements Outcome {}

    private record Entry(String key, String line) {}

    private final Store store;
    private final List<Format<?>> formats;

    public Backup(Store store, List<Format<?>> formats) {
        this.store = store;
        this.formats = formats;
    }

    public String export() {
        StringBuilder file = new StringBuilder(HEADING + Store.VERSION + "\n");
        for (String key : store.keys("")) {
            String line = store.line(key);
            if (line != null) {
                String exportedKey = isReadable(key, line) ? key : Store.asideKey(key, line);
                String value = exportedKey.startsWith(Store.ASIDE) ? Fields.escape(line) : line;
                file.append(Fields.escape(exportedKey) + "\t" + value + "\n");
            }
        }
        return file.append(END + "\n").toString();
    }

    /** Adds the file's entries that the store lacks. A bad file changes nothing. */
    public Outcome merge(String file) {
        if (file.length() > MAX_CHARACTERS) {
            return new Refused(Fault.NOT_A_BACKUP, 1);
        }
        List<String> lines = Text.split(file.replace("\r\n", "\n").trim(), "\n");
        String heading = Text.plain(lines.get(0)).trim();
        int version = heading.startsWith(HEADING) ? Text.digits(heading.substring(HEADING.length())) : -1;
        if (version != Store.VERSION) {
            return new Refused(version > Store.VERSION ? Fault.NEWER : Fault.NOT_A_BACKUP, 1);
        }
        if (!lines.get(lines.size() - 1).equals(END)) {
            return new Refused(Fault.DAMAGED, lines.size());
        }
        List<Entry> entries = new ArrayList<>();
        for (int i = 1; i < lines.size() - 1; i++) {
            Optional<Entry> entry = entry(lines.get(i));
            if (entry.isEmpty() && !lines.get(i).trim().isEmpty()) {
                return new Refused(Fault.DAMAGED, i + 1);
            }
            entry.ifPresent(entries::add);
        }
        entries.removeIf(entry -> store.line(entry.key()) != null);
        entries.forEach(entry -> store.write(entry.key(), entry.line()));
        return new Merged(entries.size());
    }

    private Optional<Entry> entry(String text) {
        List<String> parts = Text.split(text, "\t");
        if (parts.size() != 2) {
            return Optional.empty();
        }
        try {
            String key = Fields.unescape(parts.get(0));
            String line = key.startsWith(Store.ASIDE) ? Fields.unescape(parts.get(1)) : parts.get(1);
            return isReadable(key, line) ? Optional.of(new Entry(key, line)) : Optional.empty();
        } catch (IllegalArgumentException badEscape) {
            return Optional.empty();
        }
    }

    private boolean isReadable(String key, String line) {
        for (Format<?> format : formats) {
            if (key.startsWith(format.name() + "/")) {
                return Store.parse(format, line).isPresent();
            }
        }
        return key.startsWith(Store.ASIDE);
    }
}
