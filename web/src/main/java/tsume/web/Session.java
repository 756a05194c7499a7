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
import tsume.web.shisen.RecordsScreen;
import tsume.web.shisen.UnfinishedScreen;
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

    /** Replies with JSON: either a {@code view} or a {@code problem}, and any new storage {@code notices}. */
    String send(String screen, String command, Params params) {
        Json reply =
                Screen.reply(() -> screens.computeIfAbsent(screen, this::create).handle(command, params));
        return reply.put("notices", store.takeNotices()).toString();
    }

    private Screen create(String screen) {
        return switch (screen) {
            case "settings" -> new SettingsScreen(store);
            case DraftScreenCommands.NAME -> new DraftScreenCommands(new DraftScreen(store));
            case "backup" ->
                new BackupScreen(
                        store, storedFormats(), List.of(Win.FORMAT, Attempt.format(Puzzles.UTSURO, Metric.QUARTER)));
            case "shisen" -> new GameScreen(host, store);
            case "shisen-unfinished" -> new UnfinishedScreen(host, store);
            case "shisen-records" -> new RecordsScreen(host, store);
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
