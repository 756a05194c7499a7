package tsume.engine.shisen.solver;

import tsume.engine.shisen.Board;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Size;

/**
 * Every pair of equal tiles on a board, and the yes-or-no choice "these two leave together" that each stands for. Of
 * four tiles, one pair settles the other, so the two share a choice. Pairs and choices are numbered from 0.
 */
final class Candidates {
    static final int NONE = -1;

    /** By pair: its cells as {@link Pairs#of} packs them, its choice, and the other pair with that choice or {@link #NONE}. */
    int[] ends = new int[0];

    int[] choice = ends;
    int[] twin = ends;

    /** By choice: the first of its pairs. */
    int[] pairOf = ends;

    int count;
    int tiles;

    private final int[] firstOfKind = new int[Board.MAX_KIND + 1];
    private final int[] nextOfKind;
    private final int[] cells;
    private final int[] group;
    private int choiceCount;

    Candidates(Size size) {
        nextOfKind = new int[size.indexes()];
        cells = new int[size.cells()];
        group = new int[size.cells()];
    }

    /** Lists a board's pairs, and tells {@code choices} that each tile leaves exactly once. */
    void load(int[] kinds, Choices choices) {
        int highest = 0;
        for (int cell = kinds.length - 1; cell > 0; cell--) {
            int kind = kinds[cell];
            if (kind > 0) {
                nextOfKind[cell] = firstOfKind[kind];
                firstOfKind[kind] = cell;
                highest = Math.max(highest, kind);
            }
        }
        int pairs = 0;
        tiles = 0;
        for (int kind = 1; kind <= highest; kind++) {
            int size = gather(kind);
            pairs += size * (size - 1) / 2;
            tiles += size;
        }
        if (pairs > ends.length) {
            ends = new int[pairs];
            choice = new int[pairs];
            twin = new int[pairs];
            pairOf = new int[pairs];
        }
        count = 0;
        choiceCount = 0;
        choices.reset(pairs, tiles);
        for (int kind = 1; kind <= highest; kind++) {
            int size = gather(kind);
            firstOfKind[kind] = 0;
            if (size == 4) {
                addFour(choices);
            } else {
                addAny(size, choices);
            }
        }
    }

    int first(int pair) {
        return Pairs.first(ends[pair]);
    }

    int second(int pair) {
        return Pairs.second(ends[pair]);
    }

    private int gather(int kind) {
        int size = 0;
        for (int cell = firstOfKind[kind]; cell != 0; cell = nextOfKind[cell]) {
            cells[size++] = cell;
        }
        return size;
    }

    private void addFour(Choices choices) {
        for (int partner = 1; partner < 4; partner++) {
            group[partner - 1] = choiceCount;
            pairOf[choiceCount] = count;
            add(0, partner, count + 1);
            add(partner == 1 ? 2 : 1, partner == 3 ? 2 : 3, count - 1);
            choiceCount++;
        }
        choices.requireOne(group, 3);
    }

    private void addAny(int size, Choices choices) {
        int base = choiceCount;
        for (int b = 1; b < size; b++) {
            for (int a = 0; a < b; a++) {
                pairOf[choiceCount] = count;
                add(a, b, NONE);
                choiceCount++;
            }
        }
        for (int tile = 0; tile < size; tile++) {
            for (int other = 0, i = 0; other < size; other++) {
                if (other != tile) {
                    int high = Math.max(tile, other);
                    group[i++] = base + high * (high - 1) / 2 + Math.min(tile, other);
                }
            }
            choices.requireOne(group, size - 1);
        }
    }

    private void add(int a, int b, int twinPair) {
        ends[count] = Pairs.of(cells[a], cells[b]);
        choice[count] = choiceCount;
        twin[count++] = twinPair;
    }
}
