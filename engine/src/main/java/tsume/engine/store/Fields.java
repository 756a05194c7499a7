package tsume.engine.store;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Text;

/** The value of a stored entry, read field by field. It is one line: its format's version, then fields after bars. */
public final class Fields {
    private static final String RESERVED = "|\t\n\r\\";
    private static final String ESCAPES = "btnr\\";

    private final List<String> fields;
    private int next;

    Fields(List<String> fields) {
        this.fields = fields;
    }

    /** A {@code Double} is written as a whole number; anything else as its {@code toString}. */
    static String line(int version, List<Object> fields) {
        StringBuilder line = new StringBuilder().append(version);
        for (Object field : fields) {
            line.append('|');
            line.append(escape(field instanceof Double number ? Long.toString(number.longValue()) : field.toString()));
        }
        return line.toString();
    }

    /** A hash of fields as they are stored, which unlike that of a printed {@code double} is the same on every platform. */
    public static int hash(List<Object> fields) {
        return line(0, fields).hashCode();
    }

    /** Negative if the line starts with none. */
    static int version(String line) {
        int bar = line.indexOf('|');
        return Text.digits(bar < 0 ? line : line.substring(0, bar));
    }

    /** The fields after the version. */
    static List<String> split(String line) {
        List<String> fields = new ArrayList<>();
        for (int bar = line.indexOf('|'); bar >= 0; ) {
            int start = bar + 1;
            bar = line.indexOf('|', start);
            fields.add(unescape(line.substring(start, bar < 0 ? line.length() : bar)));
        }
        return fields;
    }

    public String text() {
        if (!hasMore()) {
            throw new IllegalArgumentException("Too few fields");
        }
        return fields.get(next++);
    }

    /** A count, which is never negative. */
    public int number() {
        return Text.number(text(), 0, Integer.MAX_VALUE);
    }

    /** A duration or an instant, which is never negative. */
    public double millis() {
        long millis = Long.parseLong(text());
        if (millis < 0 || millis > 1e14) {
            throw new IllegalArgumentException("Not a time");
        }
        return (double) millis;
    }

    boolean hasMore() {
        return next < fields.size();
    }

    static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            int reserved = RESERVED.indexOf(text.charAt(i));
            if (reserved < 0) {
                escaped.append(text.charAt(i));
            } else {
                escaped.append('\\').append(ESCAPES.charAt(reserved));
            }
        }
        return escaped.toString();
    }

    static String unescape(String escaped) {
        if (escaped.indexOf('\\') < 0) {
            return escaped;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < escaped.length(); i++) {
            char c = escaped.charAt(i);
            if (c == '\\') {
                int reserved = ++i < escaped.length() ? ESCAPES.indexOf(escaped.charAt(i)) : -1;
                if (reserved < 0) {
                    throw new IllegalArgumentException("Unknown escape");
                }
                c = RESERVED.charAt(reserved);
            }
            text.append(c);
        }
        return text.toString();
    }
}
