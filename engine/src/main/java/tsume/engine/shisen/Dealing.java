package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tsume.engine.Rng;

/**
 * A dealer at work. It plays a board of blank tiles to the end and gives each pair that it removes a kind, so the same
 * moves clear the finished board. Every draw from the generator, and their order, is part of what a seed promises.
 *
 * <p>Only walls can leave a tile with no partner. Among them it passes over each pair after which the rest could not be
 * cleared, so it never meets a dead end. The boards of one {@code Dealing} must all have the same walls.
 */
public final class Dealing {
    private static final int SPREAD_CELLS = 2;
    private static final int SPREAD_PARTNERS = 4;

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
    private int wallCount;
    private @Nullable PerfectMatching amongWalls;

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

    /** Rearranges the tiles of {@code kinds}, which is by cell index, in place. False, with no change, if it cannot. */
    public boolean redeal(int[] kinds, Rng rng) {
        if (findCutOff(kinds) != PerfectMatching.NONE) {
            return false;
        }
        for (int cell = 0; cell < kinds.length; cell++) {
            home[cell] = kinds[cell] > 0 ? cell : kinds[cell];
        }
        listRemaining();
        rng.shuffle(pairKinds, pairCount);
        for (int i = 0; i < pairCount; i++) {
            int pair = dealer == Dealer.SPREAD ? drawDistantPair(rng) : drawAnyPair(rng);
            // The pairs that are safe may all be close ones, which a spread draw would hardly ever offer.
            while (amongWalls != null && !tryVacate(amongWalls, pair)) {
                pair = drawAnyPair(rng);
            }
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

    /** A place that no deal could clear, or {@link PerfectMatching#NONE} if there is a deal. */
    int findCutOff(int[] kinds) {
        countKinds(kinds);
        if (amongWalls == null && wallCount > 0 && dealer != Dealer.UNIFORM) {
            amongWalls = new PerfectMatching(size, rules, kinds);
        }
        return amongWalls == null ? PerfectMatching.NONE : amongWalls.match(kinds, 1, Board.MAX_KIND);
    }

    private boolean tryVacate(PerfectMatching matching, int pair) {
        int a = lastInLine(Pairs.first(pair));
        int b = lastInLine(Pairs.second(pair));
        return matching.tryRemove(a, a == b ? rules.slide().ahead(size, a) : b);
    }

    /** The cell that is empty once the tile on {@code cell} has left and the others have slid. */
    private int lastInLine(int cell) {
        int behind = rules.slide().behind(size, cell);
        return home[behind] > 0 ? lastInLine(behind) : cell;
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
        wallCount = 0;
        for (int kind : kinds) {
            if (kind > 0) {
                tilesOfKind[kind]++;
            } else if (kind == Board.WALL) {
                wallCount++;
            }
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
            int count = occupancy.findPartners(cell, partners);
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
