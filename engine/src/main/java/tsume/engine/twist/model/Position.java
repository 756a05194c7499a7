package tsume.engine.twist.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One character for each sticker of a puzzle. In a flat puzzle that is the piece on each slot, and equal characters are
 * identical pieces. {@link PieceSet} reads the others.
 */
public record Position(String pieces) {
    public static final char BLANK = '.';

    public static Position of(char[] stickers) {
        return new Position(new String(stickers));
    }

    public int stickers() {
        return pieces.length();
    }

    public Position after(Turn turn) {
        return after(turn.permutation());
    }

    public Position after(List<Turn> turns) {
        Position position = this;
        for (Turn turn : turns) {
            position = position.after(turn);
        }
        return position;
    }

    public Position after(Permutation permutation) {
        char[] moved = new char[pieces.length()];
        for (int sticker = 0; sticker < moved.length; sticker++) {
            moved[permutation.image(sticker)] = pieces.charAt(sticker);
        }
        return of(moved);
    }

    /** Whether it has the same pieces, in any order. */
    public boolean rearranges(Position other) {
        boolean same = pieces.length() == other.pieces.length();
        for (int slot = 0; same && slot < pieces.length(); slot++) {
            same = count(pieces.charAt(slot)) == other.count(pieces.charAt(slot));
        }
        return same;
    }

    public int count(char piece) {
        int count = 0;
        for (int slot = 0; slot < pieces.length(); slot++) {
            count += pieces.charAt(slot) == piece ? 1 : 0;
        }
        return count;
    }

    /** Each different piece once, the blank included, as they first appear. */
    public String distinctPieces() {
        StringBuilder distinct = new StringBuilder();
        for (int slot = 0; slot < pieces.length(); slot++) {
            if (pieces.indexOf(pieces.charAt(slot)) == slot) {
                distinct.append(pieces.charAt(slot));
            }
        }
        return distinct.toString();
    }

    /** Written out, since a record's own is built on first use, which every twist command would wait for. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && pieces.equals(that.pieces);
    }

    @Override
    public int hashCode() {
        return pieces.hashCode();
    }
}
