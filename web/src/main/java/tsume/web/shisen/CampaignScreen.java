package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.codegen.Commands;
import tsume.engine.Text;
import tsume.engine.shisen.game.LevelWin;
import tsume.engine.shisen.levels.CampaignProgress;
import tsume.engine.shisen.levels.Chapter;
import tsume.engine.store.Store;

/** The campaign's map, and what the game page needs to play one of its levels. */
@Commands(value = "campaign", module = "campaign")
public final class CampaignScreen {
    record Asked(Optional<String> number) {}

    /** {@code advised} is whether the chapter's advice goes with the level. */
    record Guide(String name, Chapter chapter, boolean advised, String query, Optional<Integer> next) {}

    /** {@code next} is empty once every star is won. */
    record Overview(List<Part> chapters, Stars stars, Optional<Stop> next) {}

    record Part(Chapter chapter, Stars stars, List<Stop> levels) {}

    record Stop(int number, String name, Stars stars, Optional<Integer> bestSeconds, List<String> outline) {}

    record Stars(int won, int most) {
        Stars plus(Stars more) {
            return new Stars(won + more.won, most + more.most);
        }
    }

    private final Store store;
    private final List<CampaignIndex.Entry> levels = CampaignIndex.entries();

    public CampaignScreen(Store store) {
        this.store = store;
    }

    public Guide level(Asked asked) {
        int number = Text.number(asked.number().orElse("1"), 1, levels.size());
        CampaignIndex.Entry level = levels.get(number - 1);
        boolean opensChapter = number == 1 || levels.get(number - 2).chapter() != level.chapter();
        return new Guide(
                level.name(),
                level.chapter(),
                opensChapter || level.chapter() == Chapter.PROBLEMS,
                level.query(),
                number < levels.size() ? Optional.of(number + 1) : Optional.empty());
    }

    public Overview map() {
        CampaignProgress progress = new CampaignProgress(store.all(LevelWin.FORMAT), levels.size());
        List<Part> parts = new ArrayList<>();
        Stars stars = new Stars(0, 0);
        for (Chapter chapter : Chapter.values()) {
            Part part = part(chapter, progress);
            parts.add(part);
            stars = stars.plus(part.stars());
        }
        return new Overview(parts, stars, progress.next().map(number -> stop(levels.get(number - 1), progress)));
    }

    private Part part(Chapter chapter, CampaignProgress progress) {
        List<Stop> stops = new ArrayList<>();
        Stars stars = new Stars(0, 0);
        for (CampaignIndex.Entry level : levels) {
            if (level.chapter() == chapter) {
                Stop stop = stop(level, progress);
                stops.add(stop);
                stars = stars.plus(stop.stars());
            }
        }
        return new Part(chapter, stars, stops);
    }

    private static Stop stop(CampaignIndex.Entry level, CampaignProgress progress) {
        int number = level.number();
        return new Stop(
                number,
                level.name(),
                new Stars(progress.stars(number), CampaignProgress.MOST_STARS),
                progress.best(number).map(CampaignProgress.Best::seconds),
                level.outline());
    }
}
