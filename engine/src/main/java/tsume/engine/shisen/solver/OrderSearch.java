package tsume.engine.shisen.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;

/**
 * The search under gravity, where a falling tile can block a path and the order of moves matters. It goes depth first
 * and remembers lost positions. It often starts again in a new order, so that one bad early move cannot hold it up.
 */
final class OrderSearch implements Search {
    private static final int NODES_PER_TILE = 2;

    private final Size size;
    private final Slide slide;
    private final int[] kinds;
    private final Pairs pairs;
    private final int[] played;

    /** By cell: the cell on which the tile that now stands there started. */
    private final int[] homes;

    /** Sixteen bits a column, one for each tile of the starting board that is still there. */
    private final int[] key;

    private LostPositions lost;
    private Rng rng = new Rng(0, 0);
    private BooleanSupplier keepGoing = () -> true;
    private int tiles;
    private int nodes;
    private int nodesBeforeRestart;

    OrderSearch(Size size, Rules rules) {
        this.size = size;
        slide = rules.slide();
        kinds = new int[size.indexes()];
        homes = new int[size.indexes()];
        pairs = new Pairs(size, rules, kinds, Board.MAX_KIND);
        played = new int[size.cells() / 2];
        key = new int[size.width() / 2 + 1];
        lost = new LostPositions(key.length);
    }

    @Override
    public Solvability decide(int[] board, BooleanSupplier keepGoing) {
        this.keepGoing = keepGoing;
        lost = new LostPositions(key.length);
        nodes = 0;
        // Knuth's reluctant doubling: runs of length 1, 1, 2, 1, 1, 2, 4 and so on.
        for (int run = 1, length = 1, stream = 0; ; stream++) {
            load(board);
            rng = new Rng(0, stream);
            nodesBeforeRestart = length * NODES_PER_TILE * tiles;
            Solvability result = search(0);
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
        for (int i = 0; i < tiles / 2; i++) {
            moves.add(Pairs.move(played[i]));
        }
        return List.copyOf(moves);
    }

    @Override
    public int nodes() {
        return nodes;
    }

    private void load(int[] board) {
        Arrays.fill(key, 0);
        tiles = 0;
        for (int cell = 0; cell < board.length; cell++) {
            kinds[cell] = board[cell];
            homes[cell] = board[cell] > 0 ? cell : board[cell];
            if (board[cell] > 0) {
                toggle(cell);
                tiles++;
            }
        }
    }

    private Solvability search(int depth) {
        if (2 * depth == tiles) {
            return Solvability.SOLVABLE;
        }
        if (lost.contains(key)) {
            return Solvability.UNSOLVABLE;
        }
        if (!keepGoing.getAsBoolean() || --nodesBeforeRestart < 0) {
            return Solvability.UNDECIDED;
        }
        nodes += nodes < Integer.MAX_VALUE ? 1 : 0;
        for (int move : shuffledMoves()) {
            played[depth] = move;
            int[] kindsBefore = Arrays.copyOf(kinds, kinds.length);
            int[] homesBefore = Arrays.copyOf(homes, homes.length);
            lift(Pairs.first(move));
            lift(Pairs.second(move));
            slide.settle(size, kinds);
            slide.settle(size, homes);
            Solvability result = search(depth + 1);
            if (result != Solvability.UNSOLVABLE) {
                return result;
            }
            System.arraycopy(kindsBefore, 0, kinds, 0, kinds.length);
            System.arraycopy(homesBefore, 0, homes, 0, homes.length);
            toggle(Pairs.first(move));
            toggle(Pairs.second(move));
        }
        lost.add(key);
        return Solvability.UNSOLVABLE;
    }

    private int[] shuffledMoves() {
        pairs.reload();
        int[] moves = new int[pairs.legalCount()];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = pairs.legal(i);
        }
        rng.shuffle(moves, moves.length);
        return moves;
    }

    private void lift(int cell) {
        toggle(cell);
        kinds[cell] = 0;
        homes[cell] = 0;
    }

    private void toggle(int cell) {
        int home = homes[cell];
        key[(home & 31) >> 1] ^= 1 << (Size.MAX_HEIGHT * (home & 1) + (home >> 5) - 1);
    }
}
