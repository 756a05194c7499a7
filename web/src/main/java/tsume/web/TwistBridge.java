package tsume.web;

import org.teavm.jso.JSExport;
import tsume.engine.store.Store;
import tsume.web.twist.AtlasScreen;
import tsume.web.twist.AtlasScreenCommands;
import tsume.web.twist.CourseScreen;
import tsume.web.twist.CourseScreenCommands;
import tsume.web.twist.KeysScreen;
import tsume.web.twist.KeysScreenCommands;
import tsume.web.twist.PerPuzzle;
import tsume.web.twist.ProgressScreen;
import tsume.web.twist.ProgressScreenCommands;
import tsume.web.twist.PuzzleScreen;
import tsume.web.twist.PuzzleScreenCommands;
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
        PuzzleScreen puzzles = new PuzzleScreen();
        return Session.serve(store, screen -> switch (screen) {
            case PuzzleScreenCommands.NAME -> new PuzzleScreenCommands(puzzles);
            case StudyScreenCommands.NAME ->
                new PerPuzzle(puzzles, open -> new StudyScreenCommands(new StudyScreen(open)));
            case AtlasScreenCommands.NAME ->
                new PerPuzzle(puzzles, open -> new AtlasScreenCommands(new AtlasScreen(open)));
            case RunScreenCommands.NAME ->
                new PerPuzzle(puzzles, open -> new RunScreenCommands(new RunScreen(host, store, open)));
            case KeysScreenCommands.NAME ->
                new PerPuzzle(puzzles, open -> new KeysScreenCommands(new KeysScreen(open)));
            case ProgressScreenCommands.NAME ->
                new PerPuzzle(puzzles, open -> new ProgressScreenCommands(new ProgressScreen(host, store, open)));
            case CourseScreenCommands.NAME ->
                new PerPuzzle(puzzles, open -> new CourseScreenCommands(new CourseScreen(store, open)));
            default -> throw Screen.unknown(screen);
        });
    }
}
