package tsume.engine.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Somewhere to keep strings by key: the browser's local storage, or a map in tests. Other tabs may share it. */
public interface Storage {
    /** False where the browser forbids storage. The storage then looks empty and refuses every write. */
    boolean isAvailable();

    List<String> keys();

    @Nullable
    String get(String key);

    /** Returns false if the value was not stored. */
    boolean put(String key, String value);

    void remove(String key);
}
