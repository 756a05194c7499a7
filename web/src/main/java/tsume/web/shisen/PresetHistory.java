package tsume.web.shisen;

import java.util.List;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.Day;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.Category;

/** The wins in one category, oldest first. Times are in seconds, and {@code query} deals a new game. */
record PresetHistory(
        Category preset,
        String query,
        Size size,
        Optional<Integer> best,
        Optional<Double> recentMean,
        List<Entry> wins) {
    /** {@code query} opens the deal in practice. */
    record Entry(@Inline ScoreView score, Day day, String query) {}
}
