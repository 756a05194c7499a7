package tsume.web;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Text;

/** Writes one JSON object. A library would outweigh the whole engine in the site's download. */
public final class Json {
    private final StringBuilder members = new StringBuilder();

    /**
     * Adds a member. A {@code Double} is cut to a whole number, an enum becomes its keyword, a null or an empty {@code
     * Optional} becomes null, and any type that JSON lacks becomes its {@code toString}.
     */
    public Json put(String name, @Nullable Object value) {
        if (members.length() > 0) {
            members.append(',');
        }
        writeString(name);
        members.append(':');
        write(value);
        return this;
    }

    @Override
    public String toString() {
        return "{" + members + "}";
    }

    private void write(@Nullable Object value) {
        if (value == null || value instanceof Integer || value instanceof Boolean || value instanceof Json) {
            members.append(value);
        } else if (value instanceof Double number) {
            members.append(number.longValue());
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null));
        } else if (value instanceof List<?> list) {
            members.append('[');
            for (int i = 0; i < list.size(); i++) {
                members.append(i == 0 ? "" : ",");
                write(list.get(i));
            }
            members.append(']');
        } else {
            writeString(value instanceof Enum<?> constant ? Text.keyword(constant) : value.toString());
        }
    }

    private void writeString(String text) {
        members.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                members.append(c < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
            } else if (c == '"' || c == '\\') {
                members.append('\\').append(c);
            } else {
                members.append(c);
            }
        }
        members.append('"');
    }
}
