package tsume.engine.shisen.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;

/**
 * The search under a slide, where the order of moves matters. It goes depth first, and from each lost position it jumps
 * back to the latest move that is to blame. It often starts again in a new order, so that one bad early move cannot hold
 * it up, and it remembers lost positions from one run to the next.
 */
final class OrderSearch implements Search {
    private final Stacks stacks;
    private final MoveLists line;
    private final Culprits culprits;
    private final MoveOrder order;

    /** By depth: the tiles to blame, once that position is found lost. */
    private final int[][] blamed;

    private LostPositions lost;
    private BooleanSupplier keepGoing = () -> true;
    private int nodes;
    private int nodesBeforeRestart;

    OrderSearch(Size size, Rules rules) {
        stacks = new Stacks(size, rules);
        line = new MoveLists(size, rules, stacks);
        culprits = new Culprits(stacks, line);
        order = new MoveOrder(stacks, line);
        blamed = new int[size.cells() / 2 + 1][stacks.left.length];
        lost = new LostPositions(stacks.left.length);
    }

    @Override
    public Solvability decide(int[] kinds, BooleanSupplier keepGoing) {
        this.keepGoing = keepGoing;
        stacks.load(kinds);
        line.start();
        order.startBoard();
        lost = new LostPositions(stacks.left.length);
        nodes = 0;
        // Knuth's reluctant doubling: runs of length 1, 1, 2, 1, 1, 2, 4 and so on.
        for (int run = 1, length = 1; ; ) {
            order.startRun();
            nodesBeforeRestart = length * stacks.tiles;
            Solvability result = search();
            if (result != Solvability.UNDECIDED || nodesBeforeRestart >= 0) {
                return result;
            }
            if ((run & -run) == length) {
                run++;
                length = 1;
            } else {
                length *= 2;
            }
        }
    }

    @Override
    public List<Move> solution() {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < line.depth; i++) {
            moves.add(Pairs.move(Pairs.of(Pairs.first(line.playedCells[i]), Pairs.second(line.playedCells[i]))));
        }
        return List.copyOf(moves);
    }

    @Override
    public int nodes() {
        return nodes;
    }

    private Solvability search() {
        int depth = line.depth;
        if (2 * depth == stacks.tiles) {
            return Solvability.SOLVABLE;
        }
        if (!keepGoing.getAsBoolean() || --nodesBeforeRestart < 0) {
            return Solvability.UNDECIDED;
        }
        nodes += nodes < Integer.MAX_VALUE ? 1 : 0;
        Arrays.fill(blamed[depth], 0);
        int start = line.starts[depth];
        int end = line.starts[depth + 1];
        for (int i = end - 1; i >= start; i--) {
            if (isKnownToLose(line.moves[i])) {
                if (sharesTheLoss(line.moves[i])) {
                    return recordLoss();
                }
                line.swap(i, --end);
            }
        }
        order.weigh(start, end);
        for (int i = start; i < end; i++) {
            int move = order.takeBest(i, end);
            line.play(move);
            Solvability result = search();
            if (result == Solvability.SOLVABLE) {
                return result;
            }
            line.takeBack();
            if (result == Solvability.UNDECIDED) {
                return result;
            }
            if (sharesTheLoss(move)) {
                return recordLoss();
            }
        }
        culprits.complete(blamed[depth]);
        order.noteLoss(blamed[depth]);
        return recordLoss();
    }

    private boolean isKnownToLose(int move) {
        if (2 * line.depth + 2 == stacks.tiles) {
            return false;
        }
        toggle(move);
        boolean isKnown = lost.find(stacks.left, blamed[line.depth + 1]);
        toggle(move);
        return isKnown;
    }

    private void toggle(int move) {
        TileSets.toggle(stacks.left, Pairs.first(move));
        TileSets.toggle(stacks.left, Pairs.second(move));
    }

    /** Takes over the blame for a move's loss. True if the move has no part in it, so that this position is lost too. */
    private boolean sharesTheLoss(int move) {
        int[] after = blamed[line.depth + 1];
        boolean isBlameless =
                !TileSets.contains(after, Pairs.first(move)) && !TileSets.contains(after, Pairs.second(move));
        if (isBlameless) {
            Arrays.fill(blamed[line.depth], 0);
        }
        TileSets.addAll(blamed[line.depth], after, stacks.left);
        return isBlameless;
    }

    private Solvability recordLoss() {
        lost.add(stacks.left, blamed[line.depth]);
        return Solvability.UNSOLVABLE;
    }
}
