package tsume.web;

import java.util.List;
import tsume.engine.Params;
import tsume.engine.store.Format;
import tsume.engine.store.Store;

/** Keeps what was last typed, drawn or chosen on each page or form. */
final class DraftScreen implements Screen {
    static final Format<String> FORMAT = new Format<>("draft", List::of, fields -> fields.text());

    private final Store store;

    DraftScreen(Store store) {
        this.store = store;
    }

    @Override
    public Json handle(String command, Params params) {
        String name = params.get("name");
        switch (command) {
            case "keep" -> keep(name, params.getUnlimited("text"));
            case "show" -> {}
            default -> throw Screen.unknown(command);
        }
        return new Json().put("text", store.get(FORMAT, name).orElse(""));
    }

    /** A text too long to read back leaves the last one that fitted. */
    private void keep(String name, String text) {
        if (text.isEmpty()) {
            store.remove(FORMAT, name);
        } else if (FORMAT.fits(text)) {
            store.put(FORMAT, name, text);
        }
    }
}
