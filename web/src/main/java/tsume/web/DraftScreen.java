package tsume.web;

import java.util.List;
import tsume.codegen.Commands;
import tsume.codegen.Unlimited;
import tsume.engine.store.Format;
import tsume.engine.store.Store;

/** Keeps what was last typed, drawn or chosen on each page or form. */
@Commands("draft")
final class DraftScreen {
    static final Format<String> FORMAT = new Format<>("draft", List::of, fields -> fields.text());

    record Named(String name) {}

    record Draft(@Unlimited String text) {}

    private final Store store;

    DraftScreen(Store store) {
        this.store = store;
    }

    public Draft show(Named form) {
        return new Draft(store.get(FORMAT, form.name()).orElse(""));
    }

    /** A text too long to read back leaves the last one that fitted. */
    public void keep(Named form, Draft draft) {
        if (draft.text().isEmpty()) {
            store.remove(FORMAT, form.name());
        } else if (FORMAT.fits(draft.text())) {
            store.put(FORMAT, form.name(), draft.text());
        }
    }
}
