package tsume.engine.twist.any;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tsume.engine.Rng;
import tsume.engine.twist.any.Pieces.Region;

/**
 * A stabiliser chain that knows its words. For each piece and point it has the shortest macros met so far that bring the
 * piece home from there and keep all earlier pieces home.
 */
final class MacroTable {
    private static final Macro[] NONE = {};

    private final Pieces pieces;
    private final Alphabet alphabet;
    private final int choices;
    private final int[] homes;
    /** By piece, and then by point within its region. Each cell is sorted by length. */
    private final Macro[][][] cells;

    private final List<Cell> filled = new ArrayList<>();

    private int changes;

    private record Cell(int piece, int offset) {}

    /** A cell keeps up to {@code choices} macros. */
    MacroTable(Pieces pieces, Alphabet alphabet, int choices) {
        this.pieces = pieces;
        this.alphabet = alphabet;
        this.choices = choices;
        homes = new int[pieces.count()];
        cells = new Macro[pieces.count()][][];
        for (int piece = 0; piece < cells.length; piece++) {
            homes[piece] = pieces.home(piece);
            cells[piece] = new Macro[pieces.get(piece).region().size()][];
            Arrays.fill(cells[piece], NONE);
        }
    }

    int choices() {
        return choices;
    }

    int filledCells() {
        return filled.size();
    }

    /** Differs from its earlier values once a macro has been stored. */
    int changes() {
        return changes;
    }

    /** Shortest first. There are none from the piece's home. */
    Macro[] macros(int piece, int point) {
        return cells[piece][point - pieces.get(piece).region().first()];
    }

    /** The most turns that any one piece needs. */
    int longest() {
        int longest = 0;
        for (Cell cell : filled) {
            longest = Math.max(longest, cells[cell.piece()][cell.offset()][0].length());
        }
        return longest;
    }

    /** One of a table that is not empty, with short ones favoured. */
    Macro pick(Rng rng) {
        Cell cell = rng.pick(filled);
        return pick(cells[cell.piece()][cell.offset()], rng);
    }

    /** Another macro for the same piece or one soon after it, or else the same macro. */
    Macro pickNear(Macro macro, Rng rng) {
        int first = firstMoved(macro.images(), 0);
        for (int tries = 0; tries < 16; tries++) {
            int piece = first + rng.below(1 + rng.below(cells.length - first));
            Macro[] cell = rng.below(2) == 0
                    ? cells[first][rng.below(cells[first].length)]
                    : cells[piece][rng.below(cells[piece].length)];
            if (cell.length > 0) {
                return pick(cell, rng);
            }
        }
        return macro;
    }

    /**
     * Minkwitz's step. Offers the macro for the first piece that it moves, puts that piece back with a known macro, and
     * goes on with the result while it is no longer than the limit. Returns how many pieces it was offered for.
     */
    int sift(Macro macro, int limit) {
        Macro rest = macro;
        int offers = 0;
        for (int piece = firstMoved(rest.images(), 0);
                piece < homes.length && rest.length() <= limit;
                piece = firstMoved(rest.images(), piece + 1)) {
            offers++;
            Region region = pieces.get(piece).region();
            int target = rest.images()[homes[piece]] - region.first();
            Macro[] back = cells[piece][target];
            Macro known = back.length == 0 ? null : back[0];
            int source = region.first();
            while (rest.images()[source] != homes[piece]) {
                source++;
            }
            store(piece, source - region.first(), rest);
            if (hasRoom(cells[piece][target], rest.word().length)) {
                store(piece, target, alphabet.inverse(rest));
            }
            if (known == null) {
                break;
            }
            rest = alphabet.product(rest, known);
        }
        return offers;
    }

    /** Whether the macros can bring every piece back after this permutation. */
    boolean undoes(char[] images) {
        char[] rest = images;
        for (int piece = firstMoved(rest, 0); piece < homes.length; piece = firstMoved(rest, piece + 1)) {
            Macro[] back = macros(piece, rest[homes[piece]]);
            if (back.length == 0) {
                return false;
            }
            rest = back[0].applyTo(rest);
        }
        return true;
    }

    private static Macro pick(Macro[] cell, Rng rng) {
        return cell[rng.below(1 + rng.below(1 + rng.below(cell.length)))];
    }

    private int firstMoved(char[] images, int from) {
        int piece = from;
        while (piece < homes.length && images[homes[piece]] == homes[piece]) {
            piece++;
        }
        return piece;
    }

    private boolean hasRoom(Macro[] cell, int length) {
        return cell.length < choices || length < cell[cell.length - 1].length();
    }

    private void store(int piece, int offset, Macro macro) {
        Macro[] cell = cells[piece][offset];
        if (!hasRoom(cell, macro.length())) {
            return;
        }
        int dropped = 0;
        while (dropped < cell.length && !sameEffect(cell[dropped], macro, piece)) {
            dropped++;
        }
        if (dropped < cell.length && cell[dropped].length() <= macro.length()) {
            return;
        }
        if (dropped == cell.length && cell.length < choices) {
            cell = Arrays.copyOf(cell, cell.length + 1);
        }
        int at = Math.min(dropped, cell.length - 1);
        for (; at > 0 && cell[at - 1].length() > macro.length(); at--) {
            cell[at] = cell[at - 1];
        }
        cell[at] = macro;
        changes++;
        boolean first = cells[piece][offset].length == 0;
        cells[piece][offset] = cell;
        if (first) {
            filled.add(new Cell(piece, offset));
        }
    }

    private boolean sameEffect(Macro one, Macro other, int first) {
        for (int piece = homes.length - 1; piece >= first; piece--) {
            if (one.images()[homes[piece]] != other.images()[homes[piece]]) {
                return false;
            }
        }
        return true;
    }
}
