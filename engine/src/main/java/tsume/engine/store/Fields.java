package tsume.engine.store;

import java.util.List;
import tsume.engine.Text;

/** The value of a stored entry, read field by field. It is one line: the format version, then fields after bars. */
public final class Fields {
    static final int VERSION = 1;

    private static final String RESERVED = "|\t\n\r\\";
    private static final String ESCAPES = "btnr\\";

    private final String line;
    private final int version;
    private int next;

    Fields(String line) {
        this.line = line;
        version = Text.digits(take());
    }

    /** A {@code Double} is written as a whole number; anything else as its {@code toString}. */
    static String line(List<Object> fields) {
        StringBuilder line = new StringBuilder().append(VERSION);
        for (Object field : fields) {
            line.append('|');
            line.append(escape(field instanceof Double number ? Long.toString(number.longValue()) : field.toString()));
        }
        return line.toString();
    }

    public String text() {
        if (!hasMore()) {
            throw new IllegalArgumentException("Too few fields");
        }
        return unescape(take());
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

    /** Negative if the line starts with none. */
    int version() {
        return version;
    }

    boolean hasMore() {
        return next <= line.length();
    }

    private String take() {
        int start = next;
        int bar = line.indexOf('|', start);
        next = (bar < 0 ? line.length() : bar) + 1;
        return line.substring(start, next - 1);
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
