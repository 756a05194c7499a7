package tsume.engine.shisen.levels;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.shisen.game.LevelWin;

/** What a player's wins add up to. */
public final class CampaignProgress {
    public static final int MOST_STARS = 3;

    /** Each is the best of any one win. */
    public record Best(int stars, int seconds, double firstWonAt) {
        Best or(Best other) {
            return new Best(
                    Math.max(stars, other.stars),
                    Math.min(seconds, other.seconds),
                    Math.min(firstWonAt, other.firstWonAt));
        }
    }

    private final int levels;
    private final Map<Integer, Best> bests = new HashMap<>();

    /** Wins of levels past the last, which a later release may have stored, count for nothing. */
    public CampaignProgress(List<LevelWin> wins, int levels) {
        this.levels = levels;
        for (LevelWin win : wins) {
            bests.merge(win.number(), new Best(win.stars(), win.seconds(), win.startedAt()), Best::or);
        }
    }

    public Optional<Best> best(int number) {
        return Optional.ofNullable(bests.get(number));
    }

    public int stars(int number) {
        return best(number).map(Best::stars).orElse(0);
    }

    /**
     * The level to go on with: the first uncleared one after the latest to be cleared, so that a level that was skipped
     * waits until the end. Then the first that lacks a star, if any does.
     */
    public Optional<Integer> next() {
        return firstBelow(1, latestCleared()).or(() -> firstBelow(MOST_STARS, 0));
    }

    private int latestCleared() {
        int latest = 0;
        double latestAt = -1;
        for (int number = 1; number <= levels; number++) {
            Best best = bests.get(number);
            if (best != null && best.firstWonAt() >= latestAt) {
                latest = number;
                latestAt = best.firstWonAt();
            }
        }
        return latest;
    }

    private Optional<Integer> firstBelow(int stars, int after) {
        for (int step = 0; step < levels; step++) {
            int number = (after + step) % levels + 1;
            if (stars(number) < stars) {
                return Optional.of(number);
            }
        }
        return Optional.empty();
    }
}
