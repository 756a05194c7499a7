package tsume.engine.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * How one kind of stored thing becomes a row of fields, and back.
 *
 * @param name part of each entry's key, so it must never change
 * @param read checks the fields, and throws {@link IllegalArgumentException} if they make no sense
 * @param mostImported how many entries one file may hold, for a format that is slow to check
 * @param migrations the first edits the fields of version 1 into those of version 2, and so on. An entry is migrated
 *     each time it is read, and stays as it was stored until it is next written
 */
public record Format<T>(
        String name,
        Function<T, List<Object>> write,
        Function<Fields, T> read,
        int mostImported,
        List<Consumer<List<String>>> migrations) {
    /** Twice a pasted puzzle's definition, which is the longest thing stored. */
    static final int MAX_LINE = 200_000;

    public Format(String name, Function<T, List<Object>> write, Function<Fields, T> read) {
        this(name, write, read, Backup.MAX_ENTRIES, List.of());
    }

    /** The next version of this format, which reads the present one's entries through the migration. */
    public Format<T> migrating(Consumer<List<String>> migration) {
        List<Consumer<List<String>>> all = new ArrayList<>(migrations);
        all.add(migration);
        return new Format<>(name, write, read, mostImported, all);
    }

    public Format<T> importingAtMost(int entries) {
        return new Format<>(name, write, read, entries, migrations);
    }

    /** Whether the value is short enough to be read back. */
    public boolean fits(T value) {
        return line(value).length() <= MAX_LINE;
    }

    String key(String id) {
        return name + "/" + id;
    }

    boolean owns(String key) {
        return key.startsWith(name) && key.startsWith("/", name.length());
    }

    String line(T value) {
        return Fields.line(version(), write.apply(value));
    }

    boolean isFromLaterRelease(String line) {
        return Fields.version(line) > version();
    }

    Optional<T> parse(String line) {
        // A raw tab or line break would tear the entry's line in an export.
        if (line.length() > MAX_LINE || line.indexOf('\t') >= 0 || line.indexOf('\n') >= 0 || line.indexOf('\r') >= 0) {
            return Optional.empty();
        }
        int stored = Fields.version(line);
        if (stored < 1 || stored > version()) {
            return Optional.empty();
        }
        try {
            List<String> texts = Fields.split(line);
            migrations.subList(stored - 1, migrations.size()).forEach(migration -> migration.accept(texts));
            Fields fields = new Fields(texts);
            T value = read.apply(fields);
            return fields.hasMore() ? Optional.empty() : Optional.of(value);
        } catch (IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    private int version() {
        return migrations.size() + 1;
    }
}
