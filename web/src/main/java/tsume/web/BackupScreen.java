package tsume.web;

import java.util.List;
import tsume.engine.Params;
import tsume.engine.store.Backup;
import tsume.engine.store.Format;
import tsume.engine.store.Store;

/** Exports and imports everything stored. */
final class BackupScreen implements Screen {
    private final Store store;
    private final Backup backup;
    private final List<Format<?>> records;

    /** Of all the {@code formats}, {@code records} are those that a player would be sorry to lose. */
    BackupScreen(Store store, List<Format<?>> formats, List<Format<?>> records) {
        this.store = store;
        backup = new Backup(store, formats);
        this.records = records;
    }

    @Override
    public Json handle(String command, Params params) {
        return switch (command) {
            case "export" -> new Json().put("file", backup.export());
            case "import" -> describe(backup.merge(params.getUnlimited("file")));
            case "limit" -> new Json().put("bytes", Backup.MAX_CHARACTERS);
            case "records" -> new Json().put("any", hasRecords());
            default -> throw Screen.unknown(command);
        };
    }

    private boolean hasRecords() {
        for (Format<?> format : records) {
            if (!store.all(format).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private static Json describe(Backup.Outcome outcome) {
        if (outcome instanceof Backup.Refused refused) {
            return new Json().put("outcome", refused.fault()).put("line", refused.line());
        }
        return new Json().put("outcome", "merged").put("added", ((Backup.Merged) outcome).added());
    }
}
