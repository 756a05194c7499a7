package tsume.web;

import tsume.engine.Params;
import tsume.engine.store.Backup;

/** Exports and imports everything stored. */
final class BackupScreen implements Screen {
    private final Backup backup;

    BackupScreen(Backup backup) {
        this.backup = backup;
    }

    @Override
    public Json handle(String command, Params params) {
        return switch (command) {
            case "export" -> new Json().put("file", backup.export());
            case "import" -> describe(backup.merge(params.getUnlimited("file")));
            case "limit" -> new Json().put("bytes", Backup.MAX_CHARACTERS);
            default -> throw Screen.unknown(command);
        };
    }

    private static Json describe(Backup.Outcome outcome) {
        if (outcome instanceof Backup.Refused refused) {
            return new Json().put("outcome", refused.fault()).put("line", refused.line());
        }
        return new Json().put("outcome", "merged").put("added", ((Backup.Merged) outcome).added());
    }
}
