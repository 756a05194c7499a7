package tsume.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Strings by key, in the browser's local storage or in the page's memory. */
public interface KeyValues extends JSObject {
    boolean canStore();

    String[] keys();

    @Nullable
    String get(String key);

    boolean put(String key, String value);

    void remove(String key);
}
