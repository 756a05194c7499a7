package tsume.web;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import tsume.engine.shisen.game.LevelWin;
import tsume.engine.shisen.game.SavedGame;
import tsume.engine.shisen.game.SeenDeals;
import tsume.engine.shisen.game.Win;
import tsume.engine.shisen.speed.SpeedSample;
import tsume.engine.store.Backup;
import tsume.engine.store.Format;
import tsume.engine.store.Store;
import tsume.engine.trainer.History;

/** The entry to the module for export and import. It checks both puzzles' entries, so it loads only when asked for. */
public final class BackupBridge {
    private BackupBridge() {}

    @JSExport
    public static Session.Send connect(Host host, KeyValues unsaved) {
        Store store = Session.store(host, unsaved);
        return Session.serve(store, screen -> new BackupScreenCommands(new BackupScreen(new Backup(store, formats()))));
    }

    private static List<Format<?>> formats() {
        List<Format<?>> formats = new ArrayList<>(List.of(
                SettingsScreen.FORMAT,
                DraftScreen.FORMAT,
                SavedGame.UNFINISHED,
                SavedGame.FINISHED,
                SeenDeals.FORMAT,
                LevelWin.FORMAT,
                SpeedSample.FORMAT,
                Win.FORMAT));
        formats.addAll(History.formats());
        return formats;
    }
}
