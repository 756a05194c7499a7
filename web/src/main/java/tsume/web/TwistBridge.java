package tsume.web;

import org.teavm.jso.JSExport;
import tsume.engine.store.Store;
import tsume.web.twist.ProgressScreen;
import tsume.web.twist.RunScreen;
import tsume.web.twist.StudyScreen;

/** The entry to the module that loads with the twist puzzles' pages. */
public final class TwistBridge {
    private TwistBridge() {}

    @JSExport
    public static Session.Send connect(Host host, KeyValues unsaved) {
        Store store = Session.store(host, unsaved);
        return Session.serve(store, screen -> switch (screen) {
            case "twist-run" -> new RunScreen(host, store);
            case "twist-study" -> new StudyScreen();
            case "twist-progress" -> new ProgressScreen(host, store);
            default -> throw Screen.unknown(screen);
        });
    }
}
