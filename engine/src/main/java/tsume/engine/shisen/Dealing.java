package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tsume.engine.Rng;

/**
 * A dealer at work. It plays a board of blank tiles to the end and gives each pair that it removes a kind, so the same
 * moves clear the finished board. Every draw from the generator, and their order, is part of what a seed promises.
 */
public final class Dealing {
    private static final int SPREAD_CELLS = 2;
    private static final int SPREAD_PARTNERS = 4;
    private static final int ATTEMPTS = 200;

    private final Dealer dealer;
    private final Size size;
    private final Rules rules;
    private final Occupancy occupancy;
    /** The cell on which each blank started, by the cell on which it now stands. */
    private final int[] home;

    private final int[] remaining;
    private final int[] placeInRemaining;
    private final int[] partners;
    private final int[] tilesOfKind;
    private final int[] pairKinds;
    private final int[] order;
    private int remainingCount;
    private int pairCount;
    private boolean walled;

    public Dealing(Dealer dealer, Size size, Rules rules, int highestKind) {
        this.dealer = dealer;
        this.size = size;
        this.rules = rules;
        occupancy = new Occupancy(size, rules);
        home = new int[size.indexes()];
        remaining = new int[size.cells()];
        placeInRemaining = new int[size.indexes()];
        partners = new int[size.height() + 2];
        tilesOfKind = new int[highestKind + 1];
        pairKinds = new int[size.cells() / 2];
        order = new int[size.cells() / 2];
    }

    /** Rearranges the tiles of {@code kinds}, which is by cell index, in place. False if it finds no way. */
    public boolean redeal(int[] kinds, Rng rng) {
        countKinds(kinds);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            if (layOut(kinds, rng)) {
                return true;
            }
        }
        return false;
    }

    private boolean layOut(int[] kinds, Rng rng) {
        for (int cell = 0; cell < kinds.length; cell++) {
            home[cell] = kinds[cell] > 0 ? cell : kinds[cell];
        }
        listRemaining();
        rng.shuffle(pairKinds, pairCount);
        for (int i = 0; i < pairCount; i++) {
            if (walled && dealer != Dealer.UNIFORM && isDeadEnd()) {
                return false;
            }
            int pair = dealer == Dealer.SPREAD ? drawDistantPair(rng) : drawAnyPair(rng);
            order[i] = pair;
            kinds[home[Pairs.first(pair)]] = pairKinds[i];
            kinds[home[Pairs.second(pair)]] = pairKinds[i];
            remove(Pairs.first(pair));
            remove(Pairs.second(pair));
            if (rules.slides()) {
                rules.slide().settle(size, home);
                listRemaining();
            }
        }
        // Only a board that someone wrote can have a tile without a twin.
        for (int kind = 1; kind < tilesOfKind.length; kind++) {
            if (tilesOfKind[kind] % 2 != 0) {
                kinds[home[remaining[--remainingCount]]] = kind;
            }
        }
        return true;
    }

    private boolean isDeadEnd() {
        for (int i = 0; i < remainingCount; i++) {
            if (findPartners(remaining[i]) > 0) {
                return false;
            }
        }
        return true;
    }

    private int findPartners(int cell) {
        if (rules.hasStandardPaths() && !walled) {
            return occupancy.findPartners(cell, partners);
        }
        Arrays.fill(partners, 0);
        int count = 0;
        for (int i = 0; i < remainingCount; i++) {
            if (remaining[i] != cell && occupancy.links(cell, remaining[i])) {
                partners[remaining[i] >> 5] |= 1 << (remaining[i] & 31);
                count++;
            }
        }
        return count;
    }

    List<Move> order() {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < pairCount; i++) {
            moves.add(Pairs.move(order[i]));
        }
        return List.copyOf(moves);
    }

    private void countKinds(int[] kinds) {
        Arrays.fill(tilesOfKind, 0);
        walled = false;
        for (int kind : kinds) {
            walled |= kind == Board.WALL;
            tilesOfKind[Math.max(0, kind)]++;
        }
        pairCount = 0;
        for (int kind = 1; kind < tilesOfKind.length; kind++) {
            for (int pairs = tilesOfKind[kind] / 2; pairs > 0; pairs--) {
                pairKinds[pairCount++] = kind;
            }
        }
    }

    private void listRemaining() {
        occupancy.load(home);
        remainingCount = 0;
        for (int cell = 0; cell < home.length; cell++) {
            if (home[cell] > 0) {
                placeInRemaining[cell] = remainingCount;
                remaining[remainingCount++] = cell;
            }
        }
    }

    private void remove(int cell) {
        int last = remaining[--remainingCount];
        remaining[placeInRemaining[cell]] = last;
        placeInRemaining[last] = placeInRemaining[cell];
        home[cell] = 0;
        occupancy.clear(cell);
    }

    /**
     * With no wall every tile has a partner: the nearest in its row or column or, if those are empty, one that is a single bend
     * away.
     */
    private int drawDistantPair(Rng rng) {
        int best = 0;
        int bestDistance = 0;
        for (int i = 0; i < SPREAD_CELLS || best == 0; i++) {
            int cell = remaining[rng.below(remainingCount)];
            int count = findPartners(cell);
            for (int j = 0; j < SPREAD_PARTNERS && count > 0; j++) {
                int partner = partnerInReadingOrder(rng.below(count));
                int distance = Cell.apart(cell, partner);
                if (distance > bestDistance) {
                    bestDistance = distance;
                    best = Pairs.of(cell, partner);
                }
            }
        }
        return best;
    }

    private int partnerInReadingOrder(int index) {
        int row = 1;
        int skip = index;
        while (skip >= Integer.bitCount(partners[row])) {
            skip -= Integer.bitCount(partners[row++]);
        }
        int columns = partners[row];
        for (; skip > 0; skip--) {
            columns &= columns - 1;
        }
        return Cell.STRIDE * row + Integer.numberOfTrailingZeros(columns);
    }

    private int drawAnyPair(Rng rng) {
        while (true) {
            int a = remaining[rng.below(remainingCount)];
            int b = remaining[rng.below(remainingCount)];
            if (a != b && (dealer == Dealer.UNIFORM || occupancy.links(a, b))) {
                return Pairs.of(a, b);
            }
        }
    }
}
