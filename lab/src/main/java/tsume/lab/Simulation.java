package tsume.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.SimulatedPlayer;
import tsume.engine.shisen.Size;

/** A run of simulated games. Game <i>i</i> draws from stream <i>i</i> of the seed, whichever thread plays it. */
public record Simulation(Size size, Dealer dealer, Policy policy, long seed, int games) {
    private static final int BATCH = 256;

    public Simulation {
        if (games < 1) {
            throw new IllegalArgumentException("A simulation needs at least one game, not " + games);
        }
    }

    /** Plays every game. The threads tell {@code progress} how many more they have finished. */
    public Tally run(int threads, IntConsumer progress) {
        AtomicLong nextGame = new AtomicLong();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<Tally>> shares = new ArrayList<>();
            for (int thread = 0; thread < threads; thread++) {
                // Made here, so that a size which cannot be dealt is refused on the caller's thread.
                SimulatedPlayer player = new SimulatedPlayer(size, dealer, policy);
                shares.add(CompletableFuture.supplyAsync(() -> playBatches(player, nextGame, progress), pool));
            }
            Tally total = new Tally();
            shares.forEach(share -> total.addAll(share.join()));
            return total;
        } finally {
            nextGame.set(games);
            pool.shutdown();
        }
    }

    private Tally playBatches(SimulatedPlayer player, AtomicLong nextGame, IntConsumer progress) {
        Tally tally = new Tally();
        for (long first = nextGame.getAndAdd(BATCH); first < games; first = nextGame.getAndAdd(BATCH)) {
            int end = (int) Math.min(first + BATCH, games);
            for (int game = (int) first; game < end; game++) {
                tally.add(player.play(new Rng(seed, game)));
            }
            progress.accept(end - (int) first);
        }
        return tally;
    }
}
