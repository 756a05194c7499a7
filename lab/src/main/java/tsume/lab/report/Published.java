package tsume.lab.report;

import java.util.Map;
import java.util.Objects;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Preset;
import tsume.lab.shisen.Histogram;
import tsume.lab.shisen.Rate;

/** One size's figures in the published study. All but the clear rates are for random play. */
record Published(
        Map<Policy, Double> clearedPercent,
        Histogram.Summary openingPairs,
        int gamesStuck,
        int medianStuckTiles,
        int stuckNearTheEnd) {
    static final int GAMES = 2000;

    static Published of(Preset preset) {
        return switch (preset) {
            case EASY -> new Published(rates(97.2, 97.3, 97.0), new Histogram.Summary(11.3, 3, 11, 21), 56, 16, 16);
            case NORMAL -> new Published(rates(97.4, 97.0, 97.0), new Histogram.Summary(15.7, 6, 15, 27), 53, 28, 6);
            case HARD -> new Published(rates(97.3, 96.7, 95.9), new Histogram.Summary(18.5, 8, 18, 33), 55, 38, 5);
        };
    }

    /** The count is worked back from the rounded percentage, so it may be one game out. */
    Rate cleared(Policy policy) {
        return new Rate((int) Math.round(Objects.requireNonNull(clearedPercent.get(policy)) * GAMES / 100), GAMES);
    }

    private static Map<Policy, Double> rates(double random, double lastTwo, double hint) {
        return Map.of(Policy.RANDOM, random, Policy.LAST_TWO, lastTwo, Policy.HINT, hint);
    }
}
