package tsume.web.shisen;

import java.util.Map;
import tsume.codegen.Inline;
import tsume.engine.Day;

/** The calendar. Its {@code days} are those that were cleared. */
record DailyView(Day today, int streak, int longestStreak, Map<Day, Cleared> days) {
    record Cleared(@Inline ScoreView score, boolean onTheDay) {}
}
