package tsume.web.shisen;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.codegen.Commands;
import tsume.engine.Day;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.game.Category;
import tsume.engine.shisen.game.GameMode;
import tsume.engine.shisen.game.RaceCode;
import tsume.engine.shisen.game.Records;
import tsume.engine.shisen.game.SavedGames;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.game.Source;
import tsume.engine.shisen.game.Win;
import tsume.engine.shisen.solver.Traps;
import tsume.engine.store.Store;
import tsume.web.Host;

/** The daily calendar and the history of times. */
@Commands("shisen-records")
public final class RecordsScreen {
    record History(List<PresetHistory> presets) {}

    record Grade(int grade, int cleared) {}

    record Grades(List<Grade> grades) {}

    private static final int RECENT_GAMES = 10;

    private final Host host;
    private final Store store;

    public RecordsScreen(Host host, Store store) {
        this.host = host;
        this.store = store;
    }

    public DailyView daily() {
        Records records = Records.in(store);
        Day today = Day.inKorea(host.now());
        Map<Day, DailyView.Cleared> days = new LinkedHashMap<>();
        for (Win win : records.bestOfEachDay()) {
            Day day = win.setup().day().orElseThrow();
            days.put(day, new DailyView.Cleared(ScoreView.of(win.score()), records.countsForStreak(day)));
        }
        return new DailyView(today, records.streak(today), records.longestStreak(), days);
    }

    /** The race against today's best game, while its moves are kept. */
    public Challenge challenge() {
        Setup today = new Setup(new Source.Daily(Day.inKorea(host.now())), Rules.STANDARD, GameMode.standard());
        return new Challenge(Records.in(store)
                .best(today)
                .flatMap(win -> new SavedGames(store).finished(win.game()))
                .flatMap(saved -> RaceCode.of(today, saved.replay())));
    }

    public Grades traps() {
        Records records = Records.in(store);
        List<Grade> grades = new ArrayList<>();
        for (int grade = 1; grade <= Traps.GRADES; grade++) {
            grades.add(new Grade(grade, records.trapsCleared(grade)));
        }
        return new Grades(grades);
    }

    public History history() {
        Records records = Records.in(store);
        List<PresetHistory> presets = new ArrayList<>();
        for (Category preset : Category.values()) {
            presets.add(historyOf(preset, records));
        }
        return new History(presets);
    }

    private PresetHistory historyOf(Category preset, Records records) {
        List<PresetHistory.Entry> wins = new ArrayList<>();
        for (Win win : records.on(preset)) {
            double startedAt = win.game().startedAt();
            Day day = Day.at(startedAt, host.zoneMinutes(startedAt));
            wins.add(new PresetHistory.Entry(
                    ScoreView.of(win.score()), day, win.setup().asPractice().query()));
        }
        List<PresetHistory.Entry> recent = wins.subList(Math.max(0, wins.size() - RECENT_GAMES), wins.size());
        double sum = 0;
        for (PresetHistory.Entry win : recent) {
            sum += win.score().total();
        }
        Optional<Integer> best =
                records.best(preset.game(0)).map(win -> win.score().seconds());
        Optional<Double> mean =
                recent.isEmpty() ? Optional.empty() : Optional.of(Math.floor(sum / recent.size() + 0.5));
        return new PresetHistory(preset, preset.query(), preset.size(), best, mean, wins);
    }
}
