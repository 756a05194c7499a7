package tsume.lab.shisen;

import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.SimulatedPlayer;
import tsume.engine.shisen.game.SimulatedPlayer.Outcome;
import tsume.lab.shisen.wide.WidePlayer;

/** A run of simulated games. Game <i>i</i> draws from stream <i>i</i> of the seed, whichever thread plays it. */
public record Simulation(Size size, Dealer dealer, Policy policy, long seed, int games) {
    private static final int BATCH = 256;

    public Simulation {
        if (games < 1) {
            throw new IllegalArgumentException("A simulation needs at least one game, not " + games);
        }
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
        new Batches(games, BATCH).run(threads, this::newPlayer, results, progress);
        return tally;
    }

    private IntFunction<Outcome> newPlayer() {
        if (WidePlayer.fits(size)) {
            WidePlayer player = new WidePlayer(size, dealer, policy);
            return game -> player.play(new Rng(seed, game));
        }
        SimulatedPlayer player = new SimulatedPlayer(size, dealer, policy);
        return game -> player.play(new Rng(seed, game));
    }
}
