package tsume.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Named values, such as those of a page address after its percent escapes are decoded. */
public final class Params {
    private final Map<String, List<String>> values = new HashMap<>();

    /** From {@code name=value} items. A bare name has an empty value. */
    public Params(List<String> items) {
        for (String item : items) {
            int equals = item.indexOf('=');
            values.computeIfAbsent(equals < 0 ? item : item.substring(0, equals), name -> new ArrayList<>())
                    .add(equals < 0 ? "" : item.substring(equals + 1));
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
        return has(name) ? Text.limited(getUnlimited(name), Text.MAX_CHARACTERS) : fallback;
    }

    /** Every value, in order, of a name that may be repeated. Elsewhere the last one counts. */
    public List<String> all(String name) {
        return List.copyOf(values.getOrDefault(name, List.of()));
    }

    /** For a file, which never comes in an address and whose reader has a limit of its own. */
    public String getUnlimited(String name) {
        List<String> given = all(name);
        return given.isEmpty() ? "" : given.get(given.size() - 1);
    }

    /** Whether the name is there with any value but {@code 0} or {@code false}. */
    public boolean isOn(String name) {
        return has(name) && !get(name).equals("0") && !get(name).equals("false");
    }
}
