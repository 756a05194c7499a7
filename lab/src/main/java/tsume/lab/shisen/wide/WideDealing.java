package tsume.lab.shisen.wide;

import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;

/** The engine's dealers on a {@link WideBoard}, draw for draw. */
final class WideDealing {
    private static final int SPREAD_CELLS = 2;
    private static final int SPREAD_PARTNERS = 4;

    private final Dealer dealer;
    private final WideBoard blanks = new WideBoard();
    private final int[] remaining = new int[WideBoard.CELLS];
    private final int[] placeInRemaining = new int[WideBoard.CELLS];
    private final int[] pairKinds = new int[WideBoard.CELLS / 2];
    private int remainingCount;

    WideDealing(Dealer dealer) {
        this.dealer = dealer;
    }

    /** Sets {@code kinds} for each occupied cell of the board. */
    void deal(WideBoard board, int[] tilesOfKind, int[] kinds, Rng rng) {
        blanks.freeTop = board.freeTop;
        blanks.freeBottom = board.freeBottom;
        remainingCount = 0;
        list(~board.freeTop, 0);
        list(~board.freeBottom, Long.SIZE);
        int pairs = 0;
        for (int kind = 0; kind < tilesOfKind.length; kind++) {
            pairKinds[pairs] = kind;
            pairKinds[pairs + 1] = kind;
            pairs += tilesOfKind[kind] / 2;
        }
        rng.shuffle(pairKinds, pairs);
        for (int i = 0; i < pairs; i++) {
            int pair = dealer == Dealer.SPREAD ? drawDistantPair(rng) : drawAnyPair(rng);
            int a = pair >> 7 & 127;
            int b = pair & 127;
            kinds[a] = pairKinds[i];
            kinds[b] = pairKinds[i];
            remove(Math.min(a, b));
            remove(Math.max(a, b));
        }
    }

    private void list(long tiles, int offset) {
        for (long rest = tiles; rest != 0; rest &= rest - 1) {
            int cell = offset + Long.numberOfTrailingZeros(rest);
            placeInRemaining[cell] = remainingCount;
            remaining[remainingCount++] = cell;
        }
    }

    private void remove(int cell) {
        int last = remaining[--remainingCount];
        remaining[placeInRemaining[cell]] = last;
        placeInRemaining[last] = placeInRemaining[cell];
        blanks.clear(cell);
    }

    /** Packs each draw's distance and earliness above its cells, so that the largest number is the one to keep. */
    private int drawDistantPair(Rng rng) {
        int best = 0;
        int earliness = SPREAD_CELLS * SPREAD_PARTNERS;
        for (int i = 0; i < SPREAD_CELLS; i++) {
            int cell = remaining[rng.below(remainingCount)];
            blanks.lookFrom(cell);
            long top = blanks.sidewaysTop | blanks.uprightTop;
            long bottom = blanks.sidewaysBottom | blanks.uprightBottom;
            int count = Long.bitCount(top) + Long.bitCount(bottom);
            for (int j = 0; j < SPREAD_PARTNERS; j++) {
                int partner = Bits.nth(top, bottom, rng.below(count));
                int distance = Math.abs((cell >> 4) - (partner >> 4)) + Math.abs((cell & 15) - (partner & 15));
                best = Math.max(best, distance << 18 | earliness-- << 14 | cell << 7 | partner);
            }
        }
        return best;
    }

    private int drawAnyPair(Rng rng) {
        int a;
        int b;
        do {
            a = remaining[rng.below(remainingCount)];
            b = remaining[rng.below(remainingCount)];
        } while (a == b || (dealer == Dealer.PLAIN && !links(a, b)));
        return a << 7 | b;
    }

    private boolean links(int a, int b) {
        blanks.lookFrom(a);
        long partners =
                b < Long.SIZE ? blanks.sidewaysTop | blanks.uprightTop : blanks.sidewaysBottom | blanks.uprightBottom;
        return (partners >>> b & 1) != 0;
    }
}
