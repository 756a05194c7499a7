package tsume.web;

import java.util.List;
import tsume.codegen.Commands;
import tsume.engine.shisen.game.Win;
import tsume.engine.store.Store;

/** Tells whether the browser holds anything that a player would be sorry to lose. */
@Commands("storage")
final class StorageScreen {
    /** The trainer's formats go by name, which keeps their code out of the first download. */
    private static final List<String> RECORD_FORMATS = List.of(Win.FORMAT.name(), "utsuro", "twist");

    record Kept(boolean any) {}

    private final Store store;

    StorageScreen(Store store) {
        this.store = store;
    }

    public Kept records() {
        boolean any = false;
        for (String format : RECORD_FORMATS) {
            any = any || store.count(format) > 0;
        }
        return new Kept(any);
    }
}
