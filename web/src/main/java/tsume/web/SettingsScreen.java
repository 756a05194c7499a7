package tsume.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tsume.codegen.Commands;
import tsume.engine.store.Format;
import tsume.engine.store.Store;

/** Keeps the views' preferences, such as language and theme, as named strings. */
@Commands("settings")
final class SettingsScreen {
    record Setting(String name, String value) {}

    static final Format<Setting> FORMAT = new Format<>(
            "setting",
            setting -> List.of(setting.name(), setting.value()),
            fields -> new Setting(fields.text(), fields.text()));

    private final Store store;

    SettingsScreen(Store store) {
        this.store = store;
    }

    public Map<String, String> show() {
        Map<String, String> settings = new LinkedHashMap<>();
        store.all(FORMAT).forEach(setting -> settings.put(setting.name(), setting.value()));
        return settings;
    }

    public Map<String, String> set(Setting setting) {
        store.put(FORMAT, setting.name(), setting);
        return show();
    }
}
