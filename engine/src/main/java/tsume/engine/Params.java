package tsume.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Named values, such as those of a page address after its percent escapes are decoded. */
public final class Params {
    private final Map<String, String> values = new HashMap<>();

    /** From {@code name=value} items. A bare name has an empty value. */
    public Params(List<String> items) {
        for (String item : items) {
            int equals = item.indexOf('=');
            values.put(equals < 0 ? item : item.substring(0, equals), equals < 0 ? "" : item.substring(equals + 1));
        }
    }

    /** From {@code a=1&b=2}, with nothing escaped. */
    public static Params parse(String query) {
        return new Params(Text.split(query, "&"));
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    /** The value, or empty text if there is none. */
    public String get(String name) {
        return get(name, "");
    }

    public String get(String name, String fallback) {
        return Text.limited(values.getOrDefault(name, fallback), Text.MAX_CHARACTERS);
    }

    /** For a file, which never comes in an address and whose reader has a limit of its own. */
    public String getUnlimited(String name) {
        return values.getOrDefault(name, "");
    }

    /** Whether the name is there with any value but {@code 0} or {@code false}. */
    public boolean isOn(String name) {
        return has(name) && !get(name).equals("0") && !get(name).equals("false");
    }
}
