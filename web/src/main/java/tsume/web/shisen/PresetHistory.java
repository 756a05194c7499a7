package tsume.web.shisen;

import java.util.List;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.Day;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Size;

/** The wins on one preset, oldest first. Times are in seconds. */
record PresetHistory(Preset preset, Size size, Optional<Integer> best, Optional<Double> recentMean, List<Entry> wins) {
    /** {@code query} opens the deal in practice. */
    record Entry(@Inline ScoreView score, Day day, String query) {}
}
