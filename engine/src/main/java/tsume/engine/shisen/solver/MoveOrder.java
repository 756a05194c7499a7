package tsume.engine.shisen.solver;

import java.util.Arrays;
import tsume.engine.Rng;
import tsume.engine.shisen.Pairs;

/**
 * Which move an {@link OrderSearch} tries first. It prefers one that finishes a kind, shifts few tiles, and is seldom to
 * blame for a loss, since the search never comes back to a blameless move. Each run also leans to the tiles that earlier
 * runs did not reach.
 */
final class MoveOrder {
    private static final double FOR_FINISHING = 2;
    private static final double FOR_EACH_TILE_SHIFTED = -0.3;
    private static final double FOR_BLAME = -1;
    private static final double FOR_REACH = -1;

    /** How much the latest loss, and the latest run, count in a tile's running means. */
    private static final double WEIGHT_OF_A_LOSS = 0.05;

    private static final double WEIGHT_OF_A_RUN = 0.3;
    private static final int WHIMS = 1024;

    private final Stacks stacks;
    private final MoveLists line;

    /** By tile: how often it was to blame once gone, how often a run's longest line took it, and this run's chance. */
    private final double[] blame;

    private final double[] reach;
    private final double[] whim;
    private final int[] longestLine;
    private int longestDepth;
    private double[] merits = new double[0];
    private int runs;

    MoveOrder(Stacks stacks, MoveLists line) {
        this.stacks = stacks;
        this.line = line;
        blame = new double[stacks.cellOf.length];
        reach = new double[blame.length];
        whim = new double[blame.length];
        longestLine = new int[line.played.length];
    }

    void startBoard() {
        Arrays.fill(blame, 0);
        Arrays.fill(reach, 0);
        longestDepth = 0;
        runs = 0;
    }

    void startRun() {
        Rng rng = new Rng(0, runs++);
        for (int tile = 1; tile <= stacks.tiles; tile++) {
            reach[tile] *= 1 - WEIGHT_OF_A_RUN;
            whim[tile] = rng.below(WHIMS) / (2.0 * WHIMS);
        }
        while (longestDepth > 0) {
            int move = longestLine[--longestDepth];
            reach[Pairs.first(move)] += WEIGHT_OF_A_RUN;
            reach[Pairs.second(move)] += WEIGHT_OF_A_RUN;
        }
    }

    void noteLoss(int[] blamed) {
        if (line.depth > longestDepth) {
            longestDepth = line.depth;
            System.arraycopy(line.played, 0, longestLine, 0, longestDepth);
        }
        for (int depth = 0; depth < line.depth; depth++) {
            int a = Pairs.first(line.played[depth]);
            int b = Pairs.second(line.played[depth]);
            int latest = TileSets.contains(blamed, a) ? 1 : 0;
            blame[a] += WEIGHT_OF_A_LOSS * (latest - blame[a]);
            blame[b] += WEIGHT_OF_A_LOSS * (latest - blame[b]);
        }
    }

    /** Weighs a stretch of the line's moves, for {@link #takeBest}. */
    void weigh(int start, int end) {
        if (merits.length < end) {
            merits = Arrays.copyOf(merits, line.moves.length);
        }
        for (int i = start; i < end; i++) {
            int a = Pairs.first(line.moves[i]);
            int b = Pairs.second(line.moves[i]);
            merits[i] = merit(a) + merit(b) + (finishesKind(a, b) ? FOR_FINISHING : 0);
        }
    }

    /** Brings the best move of a stretch to its start, and returns it. */
    int takeBest(int start, int end) {
        int best = start;
        for (int i = start + 1; i < end; i++) {
            best = merits[i] > merits[best] ? i : best;
        }
        line.swap(start, best);
        merits[best] = merits[start];
        return line.moves[start];
    }

    private double merit(int tile) {
        return whim[tile]
                + FOR_EACH_TILE_SHIFTED * stacks.countAbove(tile)
                + FOR_BLAME * blame[tile]
                + FOR_REACH * reach[tile];
    }

    /** Whether the two are the last of their kind, or leave two that link. */
    private boolean finishesKind(int a, int b) {
        int left = stacks.tilesLeft[stacks.kindOf[a]];
        if (left != 4) {
            return left == 2;
        }
        int third = Stacks.NO_TILE;
        int fourth = Stacks.NO_TILE;
        for (int other = stacks.nextAlike[a]; other != a; other = stacks.nextAlike[other]) {
            if (other != b && stacks.has(other)) {
                third = fourth;
                fourth = other;
            }
        }
        return stacks.links(third, fourth);
    }
}
