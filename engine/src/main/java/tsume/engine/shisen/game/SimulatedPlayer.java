package tsume.engine.shisen.game;

import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Dealing;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;

/** Deals and plays whole games, shuffling when stuck. It reuses its arrays, so each thread needs its own. */
public final class SimulatedPlayer {
    /**
     * How one game went.
     *
     * @param timesStuck more than {@link Game#SHUFFLES} means that the game failed
     * @param tilesWhenFirstStuck 0 if it never was
     */
    public record Outcome(int openingPairs, int timesStuck, int tilesWhenFirstStuck) {}

    private final Size size;
    private final Policy policy;
    private final int[] unshuffled;
    private final int[] kinds;
    private final Dealing dealing;
    private final Pairs pairs;

    public SimulatedPlayer(Size size, Dealer dealer, Policy policy) {
        this.size = size;
        this.policy = policy;
        unshuffled = Layout.of(size).unshuffled(Layout.IN_FOURS, Rules.STANDARD).copyOfKinds();
        kinds = new int[unshuffled.length];
        dealing = new Dealing(dealer, size, Rules.STANDARD, Dealer.KINDS);
        pairs = new Pairs(size, Rules.STANDARD, kinds, Dealer.KINDS);
    }

    /** Plays the board that the dealer deals from {@code rng}. */
    public Outcome play(Rng rng) {
        System.arraycopy(unshuffled, 0, kinds, 0, kinds.length);
        redeal(rng);
        int openingPairs = pairs.legalCount();
        int timesStuck = 0;
        int tilesWhenFirstStuck = 0;
        for (int tiles = size.cells(); tiles > 0; ) {
            if (pairs.legalCount() > 0) {
                pairs.remove(policy.choose(pairs, rng));
                tiles -= 2;
                continue;
            }
            if (timesStuck++ == 0) {
                tilesWhenFirstStuck = tiles;
            }
            if (timesStuck > Game.SHUFFLES) {
                break;
            }
            redeal(rng);
        }
        return new Outcome(openingPairs, timesStuck, tilesWhenFirstStuck);
    }

    private void redeal(Rng rng) {
        dealing.redeal(kinds, rng);
        pairs.reload();
    }
}
