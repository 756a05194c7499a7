package tsume.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Text;

/** Writes one JSON object. A library would outweigh the whole engine in the site's download. */
public final class Json {
    private record Member(String name, @Nullable Object value) {}

    /** Room for a game's view. In the browser a builder copies one character at a time, so all is written only once. */
    private static final int USUAL_LENGTH = 2048;

    private final List<Member> members = new ArrayList<>();

    /**
     * Adds a member. A {@code Double} is cut to a whole number, an enum becomes its keyword, a null or an empty {@code
     * Optional} becomes null, and any type that JSON lacks becomes its {@code toString}.
     */
    public Json put(String name, @Nullable Object value) {
        members.add(new Member(name, value));
        return this;
    }

    @Override
    public String toString() {
        StringBuilder out = new StringBuilder(USUAL_LENGTH);
        write(this, out);
        return out.toString();
    }

    private static void write(@Nullable Object value, StringBuilder out) {
        if (value instanceof Integer number) {
            out.append(number.intValue());
        } else if (value == null || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof Json object) {
            out.append('{');
            for (int i = 0; i < object.members.size(); i++) {
                separate(i, out);
                writeString(object.members.get(i).name(), out);
                write(object.members.get(i).value(), out.append(':'));
            }
            out.append('}');
        } else if (value instanceof Double number) {
            out.append(number.longValue());
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null), out);
        } else if (value instanceof List<?> list) {
            out.append('[');
            for (int i = 0; i < list.size(); i++) {
                separate(i, out);
                write(list.get(i), out);
            }
            out.append(']');
        } else {
            writeString(value instanceof Enum<?> constant ? Text.keyword(constant) : value.toString(), out);
        }
    }

    private static void separate(int index, StringBuilder out) {
        if (index > 0) {
            out.append(',');
        }
    }

    private static void writeString(String text, StringBuilder out) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                out.append(c < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
            } else if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }
}
