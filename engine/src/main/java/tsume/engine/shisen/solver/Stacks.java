package tsume.engine.shisen.solver;

import java.util.Arrays;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Occupancy;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;

/**
 * A sliding board that a search changes in place. Walls and the cut part its lines into <i>stacks</i>, in which tiles
 * keep their order, so the tiles that are left tell the whole position. Tiles are numbered from 1, up each stack in turn.
 */
final class Stacks {
    static final int NO_TILE = 0;

    final Occupancy occupancy;

    /** By cell: its tile, and the next cell up its stack or {@link Slide#NOWHERE}. */
    final int[] tileAt;

    final int[] above;

    /** By tile: its cell or {@link Slide#NOWHERE}, its kind, and the next in a ring of all that had this kind. */
    final int[] cellOf;

    final int[] kindOf;
    final int[] nextAlike;

    /** By tile: the cell at the foot of its stack, the step in cell index from there upward, and the last tile of that stack. */
    final int[] footOf;

    final int[] stepUp;
    final int[] topOf;

    /** By tile: the row or column along which it slides. */
    final int[] lineOf;

    /** By kind. */
    final int[] tilesLeft = new int[Board.MAX_KIND + 1];

    /** The {@link TileSets set} of tiles that are left. */
    final int[] left;

    int tiles;

    private final Size size;
    private final Slide slide;
    private final int[] lastOfKind = new int[tilesLeft.length];

    Stacks(Size size, Rules rules) {
        this.size = size;
        slide = rules.slide();
        occupancy = new Occupancy(size, rules);
        tileAt = new int[size.indexes()];
        above = new int[size.indexes()];
        cellOf = new int[size.cells() + 1];
        kindOf = new int[cellOf.length];
        nextAlike = new int[cellOf.length];
        footOf = new int[cellOf.length];
        stepUp = new int[cellOf.length];
        lineOf = new int[cellOf.length];
        topOf = new int[cellOf.length];
        left = TileSets.empty(size.cells());
    }

    void load(int[] kinds) {
        occupancy.load(kinds);
        Arrays.fill(tileAt, NO_TILE);
        Arrays.fill(lastOfKind, NO_TILE);
        Arrays.fill(tilesLeft, 0);
        Arrays.fill(left, 0);
        tiles = 0;
        for (int foot = Cell.STRIDE; foot < kinds.length; foot++) {
            if (kinds[foot] > 0 && kinds[slide.ahead(size, foot)] <= 0) {
                int first = tiles + 1;
                for (int cell = foot; kinds[cell] > 0; cell = above[cell]) {
                    above[cell] = slide.behind(size, cell);
                    add(cell, kinds[cell]);
                    footOf[tiles] = foot;
                    lineOf[tiles] = slide.isAlongRows() ? foot / Cell.STRIDE : foot % Cell.STRIDE;
                    stepUp[tiles] = above[foot] - foot;
                }
                Arrays.fill(topOf, first, tiles + 1, tiles);
            }
        }
    }

    /** Lets the tiles above slide down, and returns the cell that they leave empty. */
    int remove(int tile) {
        int cell = cellOf[tile];
        for (int next = tileAt[above[cell]]; next != NO_TILE; next = tileAt[above[cell]]) {
            put(next, cell);
            cell = above[cell];
        }
        tileAt[cell] = NO_TILE;
        occupancy.clear(cell);
        cellOf[tile] = Slide.NOWHERE;
        tilesLeft[kindOf[tile]]--;
        TileSets.toggle(left, tile);
        return cell;
    }

    /** Takes back the latest removal, which was from {@code from}. */
    void restore(int tile, int from) {
        int cell = from;
        for (int carried = tile; ; cell = above[cell]) {
            int displaced = tileAt[cell];
            put(carried, cell);
            if (displaced == NO_TILE) {
                break;
            }
            carried = displaced;
        }
        occupancy.fill(cell);
        tilesLeft[kindOf[tile]]++;
        TileSets.toggle(left, tile);
    }

    boolean has(int tile) {
        return cellOf[tile] != Slide.NOWHERE;
    }

    /** Whether two tiles that are left link where they now stand. */
    boolean links(int a, int b) {
        return occupancy.links(cellOf[a], cellOf[b]);
    }

    int countAbove(int tile) {
        int count = 0;
        for (int cell = above[cellOf[tile]]; tileAt[cell] != NO_TILE; cell = above[cell]) {
            count++;
        }
        return count;
    }

    /** The cell so many levels up the stack of {@code tile}. */
    int cellAt(int tile, int level) {
        return footOf[tile] + level * stepUp[tile];
    }

    private void add(int cell, int kind) {
        int tile = ++tiles;
        put(tile, cell);
        kindOf[tile] = kind;
        int last = lastOfKind[kind] == NO_TILE ? tile : lastOfKind[kind];
        nextAlike[tile] = nextAlike[last];
        nextAlike[last] = tile;
        lastOfKind[kind] = tile;
        tilesLeft[kind]++;
        TileSets.toggle(left, tile);
    }

    private void put(int tile, int cell) {
        tileAt[cell] = tile;
        cellOf[tile] = cell;
    }
}
