package tsume.web;

import org.teavm.jso.JSExport;
import tsume.engine.store.Store;
import tsume.web.shisen.DrillScreen;
import tsume.web.shisen.DrillScreenCommands;
import tsume.web.shisen.SpeedScreen;
import tsume.web.shisen.SpeedScreenCommands;

/** The entry to the module that loads with the speed coach's pages. */
public final class SpeedBridge {
    private SpeedBridge() {}

    @JSExport
    public static Session.Send connect(Host host, KeyValues unsaved) {
        Store store = Session.store(host, unsaved);
        return Session.serve(store, screen -> switch (screen) {
            case SpeedScreenCommands.NAME -> new SpeedScreenCommands(new SpeedScreen(store));
            case DrillScreenCommands.NAME -> new DrillScreenCommands(new DrillScreen(host, store));
            default -> throw Screen.unknown(screen);
        });
    }
}
