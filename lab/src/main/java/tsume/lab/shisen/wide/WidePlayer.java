package tsume.lab.shisen.wide;

import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.SimulatedPlayer.Outcome;

/** Plays exactly the games of the engine's simulated player, several times as fast, on sizes that fit two words. */
public final class WidePlayer {
    private final Policy policy;
    private final WideBoard board = new WideBoard();
    private final int[] kinds = new int[WideBoard.CELLS];
    private final int[] fullSet;
    private final int[] tilesOfKind;
    private final long fullTop;
    private final long fullBottom;
    private final WideDealing dealing;
    private final WidePairs pairs;

    public WidePlayer(Size size, Dealer dealer, Policy policy) {
        this.policy = policy;
        fullSet = new int[(size.cells() + 3) / 4];
        long top = 0;
        long bottom = 0;
        for (int tile = 0; tile < size.cells(); tile++) {
            int cell = 16 * (tile / size.width()) + tile % size.width() + 1;
            top |= WideBoard.topBit(cell);
            bottom |= WideBoard.bottomBit(cell);
            fullSet[tile / 4]++;
        }
        fullTop = top;
        fullBottom = bottom;
        tilesOfKind = new int[fullSet.length];
        fill();
        dealing = new WideDealing(dealer);
        pairs = new WidePairs(board, kinds, tilesOfKind);
    }

    public static boolean fits(Size size) {
        return WideBoard.holds(size);
    }

    public Outcome play(Rng rng) {
        fill();
        int openingPairs = 0;
        int tilesWhenFirstStuck = 0;
        int timesStuck = 0;
        do {
            dealing.deal(board, tilesOfKind, kinds, rng);
            pairs.reload();
            openingPairs = timesStuck == 0 ? pairs.legalCount() : openingPairs;
            while (pairs.legalCount() > 0) {
                pairs.remove(pairs.choose(policy, rng));
            }
            tilesWhenFirstStuck = timesStuck == 0 ? pairs.tiles() : tilesWhenFirstStuck;
        } while (pairs.tiles() > 0 && ++timesStuck <= Game.SHUFFLES);
        return new Outcome(openingPairs, timesStuck, tilesWhenFirstStuck);
    }

    private void fill() {
        board.freeTop = ~fullTop;
        board.freeBottom = ~fullBottom;
        System.arraycopy(fullSet, 0, tilesOfKind, 0, fullSet.length);
    }
}
