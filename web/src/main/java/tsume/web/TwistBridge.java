package tsume.web;

import org.teavm.jso.JSExport;
import tsume.engine.store.Store;
import tsume.web.twist.KeysScreen;
import tsume.web.twist.KeysScreenCommands;
import tsume.web.twist.OpenPuzzle;
import tsume.web.twist.ProgressScreen;
import tsume.web.twist.ProgressScreenCommands;
import tsume.web.twist.RunScreen;
import tsume.web.twist.RunScreenCommands;
import tsume.web.twist.StudyScreen;
import tsume.web.twist.StudyScreenCommands;

/** The entry to the module that loads with the twist puzzles' pages. */
public final class TwistBridge {
    private TwistBridge() {}

    @JSExport
    public static Session.Send connect(Host host, KeyValues unsaved) {
        Store store = Session.store(host, unsaved);
        OpenPuzzle open = OpenPuzzle.usual();
        return Session.serve(store, screen -> switch (screen) {
            case RunScreenCommands.NAME -> new RunScreenCommands(new RunScreen(host, store, open));
            case KeysScreenCommands.NAME -> new KeysScreenCommands(new KeysScreen(open));
            case StudyScreenCommands.NAME -> new StudyScreenCommands(new StudyScreen(open));
            case ProgressScreenCommands.NAME -> new ProgressScreenCommands(new ProgressScreen(host, store, open));
            default -> throw Screen.unknown(screen);
        });
    }
}
