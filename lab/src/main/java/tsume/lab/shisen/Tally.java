package tsume.lab.shisen;

import java.util.Optional;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.SimulatedPlayer.Outcome;

/** What a number of simulated games came to. It only counts, so the order of the games makes no difference. */
public final class Tally {
    /** Being stuck with at most this many tiles left counts as being stuck near the end. */
    public static final int FEW_TILES = 8;

    private final Histogram timesStuck = new Histogram();
    private final Histogram openingPairs = new Histogram();
    private final Histogram stuckTiles = new Histogram();

    void add(Outcome game) {
        timesStuck.add(game.timesStuck());
        openingPairs.add(game.openingPairs());
        if (game.timesStuck() > 0) {
            stuckTiles.add(game.tilesWhenFirstStuck());
        }
    }

    public int games() {
        return (int) timesStuck.total();
    }

    /** The games cleared after exactly this many shuffles, from 0 to {@link Game#SHUFFLES}. */
    public Rate clearedWith(int shuffles) {
        return new Rate((int) timesStuck.count(shuffles), games());
    }

    public Rate failed() {
        return new Rate((int) timesStuck.count(Game.SHUFFLES + 1), games());
    }

    public Histogram.Summary openingPairs() {
        return openingPairs.summary().orElseThrow();
    }

    /** How many games began with exactly this many legal pairs. */
    public long openingWith(int pairs) {
        return openingPairs.count(pairs);
    }

    /** How many games first got stuck with exactly this many tiles left. */
    public long firstStuckWith(int tiles) {
        return stuckTiles.count(tiles);
    }

    /** The tiles left when first stuck. Empty if no game was. */
    public Optional<Histogram.Summary> stuckTiles() {
        return stuckTiles.summary();
    }

    /** Of the games that got stuck, those that first did with {@link #FEW_TILES} or fewer. Empty if none got stuck. */
    public Optional<Rate> stuckNearTheEnd() {
        int stuck = (int) stuckTiles.total();
        return stuck == 0 ? Optional.empty() : Optional.of(new Rate((int) stuckTiles.countAtMost(FEW_TILES), stuck));
    }
}
