package tsume.api;

import java.util.Arrays;
import java.util.stream.IntStream;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.shisen.Playout;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.SimulatedPlayer;
import tsume.engine.shisen.levels.Level;

/** How some simulated games went. The player shuffles when stuck, up to twice, as in {@code shisen simulate}. */
public final class Simulation {
    private final int games;
    private final int[] clearedWith = new int[Game.SHUFFLES + 1];

    Simulation(Level.Dealt level, Policy policy, long seed, int games) {
        if (games < 1) {
            throw new BadInput(Problem.BAD_NUMBER, games, 1, Integer.MAX_VALUE);
        }
        this.games = games;
        SimulatedPlayer player = new SimulatedPlayer(level.unshuffled(), level.dealer());
        Playout.Chooser chooser = policy.inEngine(() -> Board.numbered(player.board()));
        for (int game = 0; game < games; game++) {
            SimulatedPlayer.Outcome outcome = player.play(chooser, new Rng(seed, game));
            if (outcome.cleared()) {
                clearedWith[outcome.shuffles()]++;
            }
        }
    }

    /** The number of games played. */
    public int games() {
        return games;
    }

    /** The number of games that were cleared after exactly this many shuffles. */
    public int clearedWith(int shuffles) {
        return shuffles >= 0 && shuffles < clearedWith.length ? clearedWith[shuffles] : 0;
    }

    /** The number of games that got stuck a third time, or where the walls left no deal to shuffle to. */
    public int failed() {
        return games - IntStream.of(clearedWith).sum();
    }

    @Override
    public String toString() {
        return "cleared with 0, 1 and 2 shuffles: " + Arrays.toString(clearedWith) + "; failed: " + failed();
    }
}
