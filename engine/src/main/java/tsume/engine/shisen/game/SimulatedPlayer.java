package tsume.engine.shisen.game;

import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Dealing;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Playout;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;

/** Deals and plays whole games, shuffling when stuck. It reuses its arrays, so each thread needs its own. */
public final class SimulatedPlayer {
    /**
     * How one game went.
     *
     * @param timesStuck more than {@link Game#SHUFFLES} means that the game failed
     * @param tilesWhenFirstStuck 0 if it never was
     * @param shuffles how many were dealt
     */
    public record Outcome(int openingPairs, int timesStuck, int tilesWhenFirstStuck, int shuffles) {
        /** Of a game in which every shuffle found a deal. */
        public Outcome(int openingPairs, int timesStuck, int tilesWhenFirstStuck) {
            this(openingPairs, timesStuck, tilesWhenFirstStuck, Math.min(timesStuck, Game.SHUFFLES));
        }

        public boolean cleared() {
            return timesStuck <= Game.SHUFFLES;
        }
    }

    private final int[] unshuffled;
    private final int allTiles;
    private final Dealing dealing;
    private final Playout playout;

    /** On a full board, under the standard rules. */
    public SimulatedPlayer(Size size, Dealer dealer) {
        this(Layout.of(size).unshuffled(Layout.IN_FOURS, Rules.STANDARD), dealer);
    }

    /** Deals the tiles of a board onto its places, under its rules. Refuses those that the dealer refuses. */
    public SimulatedPlayer(Board tiles, Dealer dealer) {
        if (!dealer.canShuffle(tiles)) {
            var unused = dealer.shuffle(tiles, new Rng(0, 0));
        }
        unshuffled = tiles.copyOfKinds();
        allTiles = tiles.tileCount();
        dealing = new Dealing(dealer, tiles.size(), tiles.rules(), tiles.highestFace());
        playout = new Playout(tiles);
    }

    /** The position in which a chooser is asked. */
    public Board board() {
        return playout.board();
    }

    /** Plays the board that the dealer deals from {@code rng}. A game fails at once if a shuffle finds no deal. */
    public Outcome play(Playout.Chooser chooser, Rng rng) {
        playout.deal(unshuffled, dealing, rng);
        int openingPairs = playout.legalCount();
        int tilesWhenFirstStuck = allTiles - playout.play(chooser, rng);
        int timesStuck = 0;
        for (int tiles = tilesWhenFirstStuck; tiles > 0; tiles -= playout.play(chooser, rng)) {
            if (++timesStuck > Game.SHUFFLES || !playout.shuffle(dealing, rng)) {
                return new Outcome(openingPairs, Game.SHUFFLES + 1, tilesWhenFirstStuck, timesStuck - 1);
            }
        }
        return new Outcome(openingPairs, timesStuck, tilesWhenFirstStuck);
    }
}
