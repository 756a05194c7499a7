package tsume.web;

import java.util.List;
import tsume.engine.Params;
import tsume.engine.store.Format;
import tsume.engine.store.Store;

/** Keeps the views' preferences, such as language and theme, as named strings. */
final class SettingsScreen implements Screen {
    record Setting(String name, String value) {}

    static final Format<Setting> FORMAT = new Format<>(
            "setting",
            setting -> List.of(setting.name(), setting.value()),
            fields -> new Setting(fields.text(), fields.text()));

    private final Store store;

    SettingsScreen(Store store) {
        this.store = store;
    }

    @Override
    public Json handle(String command, Params params) {
        switch (command) {
            case "set" -> store.put(FORMAT, params.get("name"), new Setting(params.get("name"), params.get("value")));
            case "show" -> {}
            default -> throw Screen.unknown(command);
        }
        Json settings = new Json();
        store.all(FORMAT).forEach(setting -> settings.put(setting.name(), setting.value()));
        return settings;
    }
}
