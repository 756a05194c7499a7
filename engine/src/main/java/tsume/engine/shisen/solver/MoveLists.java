package tsume.engine.shisen.solver;

import java.util.Arrays;
import tsume.engine.shisen.Occupancy;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;

/**
 * Plays a line of moves on {@link Stacks}, and keeps the legal moves of each position along it. A move is its two
 * tiles, as {@link Pairs#of} packs them.
 *
 * <p>A slide fills no cell that was free. So a list differs from the one before only in the tiles that slid, and those
 * that could use one of the two cells that were left empty.
 */
final class MoveLists {
    /** The list of the position after {@code n} moves runs from {@code starts[n]} up to {@code starts[n + 1]}. */
    int[] moves = new int[1024];

    final int[] starts;
    int depth;

    /** By depth: the move played, and the cells on which its tiles stood. */
    final int[] played;

    final int[] playedCells;

    private final Stacks stacks;
    private final Occupancy occupancy;
    private final Size size;
    private final boolean looksNearby;
    private final int[] changed;
    private final boolean[] isChanged;
    private int changedCount;
    private int end;

    MoveLists(Size size, Rules rules, Stacks stacks) {
        this.size = size;
        this.stacks = stacks;
        occupancy = stacks.occupancy;
        looksNearby = rules.bends() <= 2;
        starts = new int[size.cells() / 2 + 2];
        played = new int[starts.length];
        playedCells = new int[starts.length];
        changed = new int[size.cells() + 1];
        isChanged = new boolean[changed.length];
    }

    /** Starts at the position that the stacks now hold. */
    void start() {
        depth = 0;
        end = 0;
        markAll();
        addMovesOfChanged();
    }

    void play(int move) {
        int low = Pairs.first(move);
        int high = Pairs.second(move);
        played[depth] = move;
        playedCells[depth] = stacks.cellOf[low] << 10 | stacks.cellOf[high];
        markFrom(low);
        markFrom(high);
        // The upper tile of a stack goes first, so that the lower one is still where it stood.
        int emptied = stacks.remove(high);
        int alsoEmptied = stacks.remove(low);
        if (looksNearby) {
            markAround(emptied);
            markAround(alsoEmptied);
        } else {
            markAll();
        }
        end = starts[++depth];
        for (int i = starts[depth - 1]; i < starts[depth]; i++) {
            int old = moves[i];
            if (!isChanged[Pairs.first(old)] && !isChanged[Pairs.second(old)]) {
                add(old);
            }
        }
        addMovesOfChanged();
    }

    void takeBack() {
        depth--;
        stacks.restore(Pairs.first(played[depth]), Pairs.first(playedCells[depth]));
        stacks.restore(Pairs.second(played[depth]), Pairs.second(playedCells[depth]));
    }

    void swap(int i, int j) {
        int move = moves[i];
        moves[i] = moves[j];
        moves[j] = move;
    }

    private void addMovesOfChanged() {
        int[] cellOf = stacks.cellOf;
        int[] nextAlike = stacks.nextAlike;
        for (int i = 0; i < changedCount; i++) {
            int tile = changed[i];
            int cell = cellOf[tile];
            isChanged[tile] = false;
            if (cell == Slide.NOWHERE) {
                continue;
            }
            boolean isExposed = occupancy.isExposed(cell);
            for (int other = nextAlike[tile]; other != tile; other = nextAlike[other]) {
                int otherCell = cellOf[other];
                if (!isChanged[other]
                        && otherCell != Slide.NOWHERE
                        && (Occupancy.adjoin(cell, otherCell)
                                || (isExposed && occupancy.isExposed(otherCell) && occupancy.links(cell, otherCell)))) {
                    add(Pairs.of(tile, other));
                }
            }
        }
        changedCount = 0;
        starts[depth + 1] = end;
    }

    private void add(int move) {
        if (end == moves.length) {
            moves = Arrays.copyOf(moves, 2 * end);
        }
        moves[end++] = move;
    }

    private void markAll() {
        for (int tile = 1; tile <= stacks.tiles; tile++) {
            mark(tile);
        }
    }

    private void markFrom(int tile) {
        for (int cell = stacks.cellOf[tile]; stacks.tileAt[cell] != Stacks.NO_TILE; cell = stacks.above[cell]) {
            mark(stacks.tileAt[cell]);
        }
    }

    /**
     * Marks one end of each path through a free cell. Either that end sees the cell, or the cell is inside the middle
     * segment, which has an end on each side of it.
     */
    private void markAround(int cell) {
        int x = cell & 31;
        int y = cell >> 5;
        int across = markInRow(x, y) & ((2 << size.width()) - 2);
        int upright = markInColumn(x, y) & ((2 << size.height()) - 2);
        for (int side = shorterSide(across, x); side != 0; side &= side - 1) {
            markInColumn(Integer.numberOfTrailingZeros(side), y);
        }
        for (int side = shorterSide(upright, y); side != 0; side &= side - 1) {
            markInRow(x, Integer.numberOfTrailingZeros(side));
        }
    }

    private static int shorterSide(int run, int at) {
        int lower = run & ((1 << at) - 1);
        int higher = run & (-2 << at);
        return Integer.bitCount(lower) < Integer.bitCount(higher) ? lower : higher;
    }

    private int markInRow(int x, int y) {
        int run = Occupancy.freeRun(occupancy.rows[y], x);
        for (int ends = (run << 1 | run >>> 1) & ~run; ends != 0; ends &= ends - 1) {
            mark(stacks.tileAt[y << 5 | Integer.numberOfTrailingZeros(ends)]);
        }
        return run;
    }

    private int markInColumn(int x, int y) {
        int run = Occupancy.freeRun(occupancy.columns[x], y);
        for (int ends = (run << 1 | run >>> 1) & ~run; ends != 0; ends &= ends - 1) {
            mark(stacks.tileAt[Integer.numberOfTrailingZeros(ends) << 5 | x]);
        }
        return run;
    }

    private void mark(int tile) {
        if (tile != Stacks.NO_TILE && !isChanged[tile]) {
            isChanged[tile] = true;
            changed[changedCount++] = tile;
        }
    }
}
