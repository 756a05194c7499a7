package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.game.Records;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.game.Win;
import tsume.engine.shisen.solver.Traps;
import tsume.engine.store.Store;
import tsume.web.Host;
import tsume.web.Json;
import tsume.web.Screen;

/** The daily calendar and the history of times. */
public final class RecordsScreen implements Screen {
    private static final int RECENT_GAMES = 10;

    private final Host host;
    private final Store store;

    public RecordsScreen(Host host, Store store) {
        this.host = host;
        this.store = store;
    }

    @Override
    public Json handle(String command, Params params) {
        Records records = Records.in(store);
        return switch (command) {
            case "daily" -> daily(records);
            case "history" ->
                new Json().putEach("presets", List.of(Preset.values()), preset -> history(records, preset));
            case "traps" -> traps(records);
            default -> throw Screen.unknown(command);
        };
    }

    private Json daily(Records records) {
        Day today = Day.inKorea(host.now());
        Json days = new Json();
        for (Win win : records.bestOfEachDay()) {
            Day day = win.setup().day().orElseThrow();
            days.put(day.toString(), GameView.score(win.score()).put("onTheDay", records.countsForStreak(day)));
        }
        return new Json()
                .put("today", today)
                .put("streak", records.streak(today))
                .put("longestStreak", records.longestStreak())
                .put("days", days);
    }

    private static Json traps(Records records) {
        List<Json> grades = new ArrayList<>();
        for (int grade = 1; grade <= Traps.GRADES; grade++) {
            grades.add(new Json().put("grade", grade).put("cleared", records.trapsCleared(grade)));
        }
        return new Json().put("grades", grades);
    }

    private Json history(Records records, Preset preset) {
        List<Win> wins = records.on(preset);
        List<Win> recent = wins.subList(Math.max(0, wins.size() - RECENT_GAMES), wins.size());
        double sum = 0;
        for (Win win : recent) {
            sum += win.score().seconds();
        }
        return new Json()
                .put("preset", preset)
                .put("size", preset.size())
                .put(
                        "best",
                        records.best(Setup.standard(preset, 0))
                                .map(win -> win.score().seconds()))
                .put("recentMean", recent.isEmpty() ? null : Math.floor(sum / recent.size() + 0.5))
                .putEach(
                        "wins",
                        wins,
                        win -> GameView.score(win.score())
                                .put(
                                        "day",
                                        Day.at(
                                                win.game().startedAt(),
                                                host.zoneMinutes(win.game().startedAt())))
                                .put("query", win.setup().asPractice().query()));
    }
}
