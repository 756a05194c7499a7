package tsume.engine.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * How one kind of stored thing becomes a row of fields, and back.
 *
 * @param name part of each entry's key, so it must never change
 * @param read checks the fields, and throws {@link IllegalArgumentException} if they make no sense
 * @param mostImported how many entries one file may hold, for a format that is slow to check
 */
public record Format<T>(String name, Function<T, List<Object>> write, Function<Fields, T> read, int mostImported) {
    /** Twice a pasted puzzle's definition, which is the longest thing stored. */
    static final int MAX_LINE = 200_000;

    public Format(String name, Function<T, List<Object>> write, Function<Fields, T> read) {
        this(name, write, read, Backup.MAX_ENTRIES);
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
        return Fields.line(write.apply(value));
    }

    Optional<T> parse(String line) {
        // A raw tab or line break would tear the entry's line in an export.
        if (line.length() > MAX_LINE || line.indexOf('\t') >= 0 || line.indexOf('\n') >= 0 || line.indexOf('\r') >= 0) {
            return Optional.empty();
        }
        try {
            Fields fields = new Fields(line);
            if (fields.version() != Fields.VERSION) {
                return Optional.empty();
            }
            T value = read.apply(fields);
            return fields.hasMore() ? Optional.empty() : Optional.of(value);
        } catch (IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }
}
