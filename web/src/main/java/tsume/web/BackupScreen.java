package tsume.web;

import tsume.codegen.Commands;
import tsume.codegen.Tag;
import tsume.codegen.Unlimited;
import tsume.engine.store.Backup;

/** Exports and imports everything stored. */
@Commands(value = "backup", module = "backup")
final class BackupScreen {
    record Export(@Unlimited String file) {}

    @Tag("outcome")
    sealed interface Imported {}

    record Merged(int added) implements Imported {}

    record Refused(Backup.Fault outcome, int line) implements Imported {}

    record Limit(int bytes) {}

    private final Backup backup;

    BackupScreen(Backup backup) {
        this.backup = backup;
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
}
