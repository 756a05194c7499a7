package tsume.web;

import org.teavm.jso.JSExport;
import tsume.engine.store.Store;
import tsume.web.shisen.GameScreen;
import tsume.web.shisen.GameScreenCommands;
import tsume.web.shisen.RecordsScreen;
import tsume.web.shisen.RecordsScreenCommands;
import tsume.web.shisen.UnfinishedScreen;
import tsume.web.shisen.UnfinishedScreenCommands;

/** The entry to the module that loads before the first board. {@code modules.d.ts} declares it. */
public final class Bridge {
    private Bridge() {}

    @JSExport
    public static Session.Send connect(Host host, KeyValues unsaved) {
        Store store = Session.store(host, unsaved);
        return Session.serve(store, screen -> switch (screen) {
            case SettingsScreenCommands.NAME -> new SettingsScreenCommands(new SettingsScreen(store));
            case DraftScreenCommands.NAME -> new DraftScreenCommands(new DraftScreen(store));
            case StorageScreenCommands.NAME -> new StorageScreenCommands(new StorageScreen(store));
            case GameScreenCommands.NAME -> new GameScreenCommands(new GameScreen(host, store));
            case UnfinishedScreenCommands.NAME -> new UnfinishedScreenCommands(new UnfinishedScreen(host, store));
            case RecordsScreenCommands.NAME -> new RecordsScreenCommands(new RecordsScreen(host, store));
            default -> throw Screen.unknown(screen);
        });
    }
}
