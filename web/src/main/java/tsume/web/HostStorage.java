package tsume.web;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tsume.engine.store.Storage;

/** The browser's storage as the engine sees it. */
record HostStorage(KeyValues host) implements Storage {
    @Override
    public boolean isAvailable() {
        return host.canStore();
    }

    @Override
    public List<String> keys() {
        return Arrays.asList(host.keys());
    }

    @Override
    public @Nullable String get(String key) {
        return host.get(key);
    }

    @Override
    public boolean put(String key, String value) {
        return host.put(key, value);
    }

    @Override
    public void remove(String key) {
        host.remove(key);
    }
}
