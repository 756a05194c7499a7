package tsume.engine.shisen.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Size;

/**
 * The search under gravity, where a falling tile can block a path and the order of moves matters. It goes depth first
 * and remembers lost positions. It often starts again in a new order, so that one bad early move cannot hold it up.
 */
final class OrderSearch implements Search {
    private static final int NODES_PER_TILE = 2;

    private final int[] kinds;
    private final Pairs pairs;
    private final int[] played;

    /** By cell: the row in which the tile that now stands there started. */
    private final int[] startRows;

    /** Sixteen bits a column, one for each tile of the starting board that is still there. */
    private final int[] key;

    private LostPositions lost;
    private Rng rng = new Rng(0, 0);
    private BooleanSupplier keepGoing = () -> true;
    private int tiles;
    private int nodes;
    private int nodesBeforeRestart;

    OrderSearch(Size size) {
        kinds = new int[size.indexes()];
        startRows = new int[size.indexes()];
        pairs = new Pairs(size, kinds, Board.MAX_KIND);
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
            startRows[cell] = cell >> 5;
            if (board[cell] != 0) {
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
            // The upper tile goes first, so that the lower one is still in its cell.
            int upper = lift(Pairs.first(move));
            int lower = lift(Pairs.second(move));
            Solvability result = search(depth + 1);
            if (result != Solvability.UNSOLVABLE) {
                return result;
            }
            putBack(Pairs.second(move), lower);
            putBack(Pairs.first(move), upper);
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

    /** Removes a tile and lets those above it fall. Returns what {@link #putBack} needs. */
    private int lift(int cell) {
        int tile = kinds[cell] << 5 | startRows[cell];
        toggle(cell);
        for (int at = cell; at > Cell.STRIDE; at -= Cell.STRIDE) {
            kinds[at] = kinds[at - Cell.STRIDE];
            startRows[at] = startRows[at - Cell.STRIDE];
        }
        return tile;
    }

    private void putBack(int cell, int tile) {
        for (int at = Cell.STRIDE + (cell & 31); at < cell; at += Cell.STRIDE) {
            kinds[at] = kinds[at + Cell.STRIDE];
            startRows[at] = startRows[at + Cell.STRIDE];
        }
        kinds[cell] = tile >> 5;
        startRows[cell] = tile & 31;
        toggle(cell);
    }

    private void toggle(int cell) {
        key[(cell & 31) >> 1] ^= 1 << (Size.MAX_HEIGHT * (cell & 1) + startRows[cell] - 1);
    }
}
