package tsume.engine.twist;

import java.util.List;

/** The piece on each slot of a puzzle, one character a slot. Equal characters are identical pieces. */
public record Position(String pieces) {
    public static final char BLANK = '.';

    public Position after(Turn turn) {
        return moved(turn.destinations(pieces.length()));
    }

    public Position after(List<Turn> turns) {
        Position position = this;
        for (Turn turn : turns) {
            position = position.after(turn);
        }
        return position;
    }

    /** Whether it has the same pieces, in any order. */
    public boolean rearranges(Position other) {
        boolean same = pieces.length() == other.pieces.length();
        for (int slot = 0; same && slot < pieces.length(); slot++) {
            same = count(pieces.charAt(slot)) == other.count(pieces.charAt(slot));
        }
        return same;
    }

    Position moved(int[] destinations) {
        char[] moved = new char[destinations.length];
        for (int slot = 0; slot < moved.length; slot++) {
            moved[destinations[slot]] = pieces.charAt(slot);
        }
        return new Position(new String(moved));
    }

    int count(char piece) {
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
}
