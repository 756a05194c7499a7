package tsume.lab.shisen;

import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.SimulatedPlayer;
import tsume.engine.shisen.game.SimulatedPlayer.Outcome;
import tsume.engine.shisen.levels.Level;
import tsume.lab.shisen.wide.WidePlayer;

/** A run of simulated games. Game <i>i</i> draws from stream <i>i</i> of the seed, whichever thread plays it. */
public record Simulation(Level.Dealt level, Policy policy, long seed, int games) {
    private static final int BATCH = 256;

    public Simulation {
        if (games < 1) {
            throw new IllegalArgumentException("A simulation needs at least one game, not " + games);
        }
    }

    /** On a full board, under the standard rules. */
    public Simulation(Size size, Dealer dealer, Policy policy, long seed, int games) {
        this(Level.Dealt.of(Layout.of(size), Rules.STANDARD).by(dealer), policy, seed, games);
    }

    /** Plays every game, and tells {@code progress} how many more are finished. */
    public Tally run(int threads, IntConsumer progress) {
        return run(threads, progress, (outcome, game) -> {});
    }

    /** Also hands each outcome and its game's number to {@code each}, in order. */
    public Tally run(int threads, IntConsumer progress, ObjIntConsumer<Outcome> each) {
        Tally tally = new Tally();
        ObjIntConsumer<Outcome> results = (outcome, game) -> {
            tally.add(outcome);
            each.accept(outcome, game);
        };
        Board tiles = level.unshuffled();
        boolean wide = WidePlayer.fits(tiles.size())
                && level.layout().isFull()
                && tiles.equals(level.layout().unshuffled(Layout.IN_FOURS, Rules.STANDARD));
        new Batches(games, BATCH).run(threads, () -> newPlayer(tiles, wide), results, progress);
        return tally;
    }

    private IntFunction<Outcome> newPlayer(Board tiles, boolean wide) {
        if (wide) {
            WidePlayer player = new WidePlayer(tiles.size(), level.dealer(), policy);
            return game -> player.play(new Rng(seed, game));
        }
        SimulatedPlayer player = new SimulatedPlayer(tiles, level.dealer());
        return game -> player.play(policy, new Rng(seed, game));
    }
}
