package tsume.engine.shisen;

import java.util.Arrays;

/**
 * The pairs of equal tiles on a board and which of them link, kept up to date as tiles leave. A pair is one {@code
 * int}. Pairs are ordered by kind, then in reading order; seeded play depends on that order.
 */
public final class Pairs {
    private static final int LINKED = 1 << 20;

    private final Size size;
    private final Slide slide;
    private final Occupancy occupancy;
    private final int[] kinds;
    private final int[] tilesOfKind;
    private final int[] firstOfKind;
    private final int[] nextOfKind;
    private int[] candidates = new int[0];
    private int[] legal = new int[0];
    private int candidateCount;
    private int legalCount;

    /** Works in place on {@code kinds}, whose values go up to {@code highestKind}. Call {@link #reload} first. */
    public Pairs(Size size, Rules rules, int[] kinds, int highestKind) {
        this.size = size;
        slide = rules.slide();
        this.kinds = kinds;
        occupancy = new Occupancy(size, rules);
        tilesOfKind = new int[highestKind + 1];
        firstOfKind = new int[highestKind + 1];
        nextOfKind = new int[kinds.length];
    }

    public static int first(int pair) {
        return pair >> 10 & 1023;
    }

    public static int second(int pair) {
        return pair & 1023;
    }

    public static int of(int a, int b) {
        return Math.min(a, b) << 10 | Math.max(a, b);
    }

    public static Move move(int pair) {
        return new Move(Cell.at(first(pair)), Cell.at(second(pair)));
    }

    /** Starts afresh from the array of kinds. */
    public void reload() {
        occupancy.load(kinds);
        Arrays.fill(tilesOfKind, 0);
        Arrays.fill(firstOfKind, 0);
        int pairs = 0;
        for (int cell = kinds.length - 1; cell > 0; cell--) {
            int kind = kinds[cell];
            if (kind > 0) {
                nextOfKind[cell] = firstOfKind[kind];
                firstOfKind[kind] = cell;
                pairs += tilesOfKind[kind]++;
            }
        }
        if (pairs > candidates.length) {
            candidates = new int[pairs];
            legal = new int[pairs];
        }
        candidateCount = 0;
        for (int first : firstOfKind) {
            for (int a = first; a != 0; a = nextOfKind[a]) {
                for (int b = nextOfKind[a]; b != 0; b = nextOfKind[b]) {
                    candidates[candidateCount++] = of(a, b);
                }
            }
        }
        findLegal();
    }

    public void remove(int pair) {
        tilesOfKind[kinds[first(pair)]] -= 2;
        kinds[first(pair)] = 0;
        kinds[second(pair)] = 0;
        occupancy.clear(first(pair));
        occupancy.clear(second(pair));
        if (slide == Slide.NONE) {
            findLegal();
        } else {
            slide.settle(size, kinds);
            reload();
        }
    }

    public int legalCount() {
        return legalCount;
    }

    public int legal(int index) {
        return legal[index];
    }

    boolean isLastOfItsKind(int pair) {
        return tilesOfKind[kinds[first(pair)]] == 2;
    }

    /** The first legal pair of the kind that appears first in reading order, among kinds that have one. */
    int hinted() {
        int best = 0;
        int bestStart = Integer.MAX_VALUE;
        for (int i = 0; i < legalCount; i++) {
            int start = firstOfKind[kinds[first(legal[i])]];
            while (kinds[start] == 0) {
                start = nextOfKind[start];
            }
            if (start < bestStart) {
                bestStart = start;
                best = legal[i];
            }
        }
        return best;
    }

    /** Where nothing slides a removal never blocks a path, so a pair that linked once is not checked again. */
    private void findLegal() {
        int kept = 0;
        legalCount = 0;
        for (int i = 0; i < candidateCount; i++) {
            int pair = candidates[i];
            if (kinds[first(pair)] == 0 || kinds[second(pair)] == 0) {
                continue;
            }
            if (pair >= LINKED || occupancy.links(first(pair), second(pair))) {
                pair |= LINKED;
                legal[legalCount++] = pair;
            }
            candidates[kept++] = pair;
        }
        candidateCount = kept;
    }
}
