package tsume.engine.twist.model;

/** Where some of a puzzle's pieces are to stand. A blank here is a slot that may hold any other piece, or none. */
public final class Target {
    private final Position position;
    private final String pieces;

    public Target(Position position) {
        this.position = position;
        pieces = position.distinctPieces().replace(String.valueOf(Position.BLANK), "");
    }

    /** Of a position, the pieces that are named. */
    public static Target of(Position position, String pieces) {
        return new Target(keep(position, pieces));
    }

    public Position position() {
        return position;
    }

    /** Each different piece once, in reading order. */
    public String pieces() {
        return pieces;
    }

    public String piecesBeyond(Target earlier) {
        String beyond = pieces;
        for (char piece : earlier.pieces.toCharArray()) {
            beyond = beyond.replace(String.valueOf(piece), "");
        }
        return beyond;
    }

    /** A position as one sees it who looks only at this target's pieces. */
    public Position seenIn(Position whole) {
        return keep(whole, pieces);
    }

    public boolean fits(Position whole) {
        return seenIn(whole).equals(position);
    }

    /** The smaller puzzle whose goal this is. */
    public Puzzle asGoalOf(Puzzle puzzle) {
        return puzzle.withGoal(position);
    }

    private static Position keep(Position position, String pieces) {
        char[] kept = position.pieces().toCharArray();
        for (int slot = 0; slot < kept.length; slot++) {
            kept[slot] = pieces.indexOf(kept[slot]) < 0 ? Position.BLANK : kept[slot];
        }
        return new Position(new String(kept));
    }
}
