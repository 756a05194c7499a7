package tsume.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.Params;
import tsume.engine.shisen.game.SavedGame;
import tsume.engine.shisen.game.SeenDeals;
import tsume.engine.shisen.game.Win;
import tsume.engine.store.Format;
import tsume.engine.store.Store;
import tsume.engine.trainer.Attempt;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Puzzles;
import tsume.web.shisen.GameScreen;
import tsume.web.shisen.GameScreenCommands;
import tsume.web.shisen.RecordsScreen;
import tsume.web.shisen.RecordsScreenCommands;
import tsume.web.shisen.UnfinishedScreen;
import tsume.web.shisen.UnfinishedScreenCommands;
import tsume.web.utsuro.ProgressScreen;
import tsume.web.utsuro.RunScreen;
import tsume.web.utsuro.StudyScreen;

/** One open tab: its store and its screens. */
final class Session {
    private final Host host;
    private final Store store;
    private final Map<String, Screen> screens = new HashMap<>();

    Session(Host host) {
        this.host = host;
        store = new Store(new HostShelf(host));
    }

    /** Replies with JSON: either a {@code view} or a {@code problem}, and any new trouble with {@code storage}. */
    String send(String screen, String command, Params params) {
        Json reply = screens.computeIfAbsent(screen, this::create).reply(command, params);
        return reply.put("storage", NoticesJson.of(new Notices(store.takeNotices()))).toString();
    }

    private Screen create(String screen) {
        return switch (screen) {
            case SettingsScreenCommands.NAME -> new SettingsScreenCommands(new SettingsScreen(store));
            case DraftScreenCommands.NAME -> new DraftScreenCommands(new DraftScreen(store));
            case BackupScreenCommands.NAME -> new BackupScreenCommands(new BackupScreen(
                        store, storedFormats(), List.of(Win.FORMAT, Attempt.format(Puzzles.UTSURO, Metric.QUARTER))));
            case GameScreenCommands.NAME -> new GameScreenCommands(new GameScreen(host, store));
            case UnfinishedScreenCommands.NAME -> new UnfinishedScreenCommands(new UnfinishedScreen(host, store));
            case RecordsScreenCommands.NAME -> new RecordsScreenCommands(new RecordsScreen(host, store));
            case "utsuro-run" -> new RunScreen(host, store);
            case "utsuro-study" -> new StudyScreen();
            case "utsuro-progress" -> new ProgressScreen(host, store);
            default -> throw Screen.unknown(screen);
        };
    }

    private static List<Format<?>> storedFormats() {
        List<Format<?>> formats = new ArrayList<>();
        formats.add(SettingsScreen.FORMAT);
        formats.add(DraftScreen.FORMAT);
        formats.add(SavedGame.UNFINISHED);
        formats.add(SavedGame.FINISHED);
        formats.add(SeenDeals.FORMAT);
        formats.add(Win.FORMAT);
        formats.add(Attempt.format(Puzzles.UTSURO, Metric.QUARTER));
        return formats;
    }
}
