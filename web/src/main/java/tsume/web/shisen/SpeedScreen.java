package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.codegen.Commands;
import tsume.engine.shisen.speed.LinkType;
import tsume.engine.shisen.speed.SpeedProfile;
import tsume.engine.shisen.speed.SpeedSample;
import tsume.engine.store.Store;

/** The links that the player is slow to find. */
@Commands(value = "speed", module = "speed")
public final class SpeedScreen {
    record Span(boolean recent) {}

    /** {@code recentGames} is empty until there are more games than count as recent. */
    record Report(
            int games,
            int gamesWanted,
            Optional<Integer> recentGames,
            int pairs,
            double millisPerPair,
            int farCells,
            List<Row> rows,
            Optional<LinkType> slowest) {}

    record Row(LinkType type, int finds, Optional<Percent> slowness) {}

    /** Of the time that the player's average link takes. */
    record Percent(int likely, int least, int most) {
        static Percent of(SpeedProfile.Estimate estimate) {
            return new Percent(percent(estimate.slowness()), percent(estimate.least()), percent(estimate.most()));
        }

        private static int percent(double ratio) {
            return (int) Math.min(100 * ratio + 0.5, 9_900);
        }
    }

    private static final int RECENT_GAMES = 20;

    private final Store store;

    public SpeedScreen(Store store) {
        this.store = store;
    }

    public Report report(Span span) {
        List<SpeedSample> games = new ArrayList<>(store.all(SpeedSample.FORMAT));
        games.sort((a, b) -> Double.compare(b.startedAt(), a.startedAt()));
        boolean many = games.size() > RECENT_GAMES;
        SpeedProfile profile = SpeedProfile.of(many && span.recent() ? games.subList(0, RECENT_GAMES) : games);
        List<Row> rows = new ArrayList<>();
        for (SpeedProfile.Rating rating : profile.ratings()) {
            rows.add(new Row(rating.type(), rating.finds(), rating.estimate().map(Percent::of)));
        }
        return new Report(
                profile.games(),
                Math.max(0, SpeedProfile.FEWEST_GAMES - profile.games()),
                many ? Optional.of(RECENT_GAMES) : Optional.empty(),
                profile.pairs(),
                profile.millis() / Math.max(1, profile.pairs()),
                LinkType.FAR_CELLS,
                rows,
                profile.slowest());
    }
}
