package tsume.web;

import java.util.List;
import tsume.codegen.Commands;
import tsume.codegen.Tag;
import tsume.codegen.Unlimited;
import tsume.engine.store.Backup;
import tsume.engine.store.Format;
import tsume.engine.store.Store;

/** Exports and imports everything stored. */
@Commands("backup")
final class BackupScreen {
    record Export(@Unlimited String file) {}

    @Tag("outcome")
    sealed interface Imported {}

    record Merged(int added) implements Imported {}

    record Refused(Backup.Fault outcome, int line) implements Imported {}

    record Limit(int bytes) {}

    record Kept(boolean any) {}

    private final Store store;
    private final Backup backup;
    private final List<Format<?>> records;

    /** Of all the {@code formats}, {@code records} are those that a player would be sorry to lose. */
    BackupScreen(Store store, List<Format<?>> formats, List<Format<?>> records) {
        this.store = store;
        backup = new Backup(store, formats);
        this.records = records;
    }

    public Export export() {
        return new Export(backup.export());
    }

    public Imported merge(Export export) {
        Backup.Outcome outcome = backup.merge(export.file());
        return outcome instanceof Backup.Refused refused
                ? new Refused(refused.fault(), refused.line())
                : new Merged(((Backup.Merged) outcome).added());
    }

    public Limit limit() {
        return new Limit(Backup.MAX_CHARACTERS);
    }

    public Kept records() {
        boolean any = false;
        for (Format<?> format : records) {
            any = any || !store.all(format).isEmpty();
        }
        return new Kept(any);
    }
}
