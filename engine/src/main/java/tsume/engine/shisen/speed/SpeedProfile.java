package tsume.engine.shisen.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Which links a player is slow to find, over many games. It has a rating for each {@link LinkType}, in order. */
public record SpeedProfile(int games, int pairs, double millis, List<Rating> ratings) {
    /** The estimate is empty while there is too little to go on. */
    public record Rating(LinkType type, int finds, Optional<Estimate> estimate) {}

    /** How many times as long as the player's average link it takes, and the range in which that probably lies. */
    public record Estimate(double slowness, double least, double most) {}

    public static final int FEWEST_GAMES = 5;

    private static final int FEWEST_CHANCES = 10;
    /** One chance in a hundred on each side, so that five types give a false alarm once in twenty. */
    private static final double NORMAL_QUANTILE = 2.33;

    public static SpeedProfile of(List<SpeedSample> games) {
        Slowness slowness = new Slowness();
        double millis = 0;
        for (SpeedSample game : games) {
            slowness.add(game, 1);
            millis += game.millis();
        }
        double[] logs = slowness.logs();
        double[] margins = games.size() < FEWEST_GAMES ? null : margins(slowness, games);
        List<Rating> ratings = new ArrayList<>();
        int pairs = 0;
        for (LinkType type : LinkType.values()) {
            int i = type.index();
            Optional<Estimate> estimate = margins == null || slowness.chances(i) < FEWEST_CHANCES
                    ? Optional.empty()
                    : Optional.of(new Estimate(
                            Math.exp(logs[i]), Math.exp(logs[i] - margins[i]), Math.exp(logs[i] + margins[i])));
            ratings.add(new Rating(type, slowness.finds(i), estimate));
            pairs += slowness.finds(i);
        }
        return new SpeedProfile(games.size(), pairs, millis, ratings);
    }

    /** The slowest of the types that are slower than average by more than chance explains. */
    public Optional<LinkType> slowest() {
        Optional<LinkType> slowest = Optional.empty();
        double worst = 1;
        for (Rating rating : ratings) {
            Estimate estimate = rating.estimate.orElse(null);
            if (estimate != null && estimate.least > 1 && estimate.slowness > worst) {
                slowest = Optional.of(rating.type);
                worst = estimate.slowness;
            }
        }
        return slowest;
    }

    /** By the jackknife, which leaves out whole games in turn: the pairs of one game are not independent. */
    private static double[] margins(Slowness slowness, List<SpeedSample> games) {
        double[] whole = slowness.logs();
        double[] margins = new double[whole.length];
        for (SpeedSample game : games) {
            slowness.add(game, -1);
            double[] without = slowness.logs();
            slowness.add(game, 1);
            for (int i = 0; i < whole.length; i++) {
                margins[i] += (without[i] - whole[i]) * (without[i] - whole[i]);
            }
        }
        double freedom = games.size() - 1;
        // Student's t, to within 2% from four degrees of freedom up.
        double quantile = NORMAL_QUANTILE * freedom / (freedom - 1.5);
        for (int i = 0; i < whole.length; i++) {
            margins[i] = quantile * Math.sqrt(margins[i] * freedom / games.size());
        }
        return margins;
    }
}
