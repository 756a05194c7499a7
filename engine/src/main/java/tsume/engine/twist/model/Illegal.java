package tsume.engine.twist.model;

/** A piece that must never lie on a slot, as where a Square-1's corner would block the slice. Both count from 0. */
public record Illegal(PieceSet set, int slot, int piece) {
    public boolean occursIn(Position position) {
        return set.piece(position, slot) == piece;
    }
}
