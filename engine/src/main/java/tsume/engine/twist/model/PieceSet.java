package tsume.engine.twist.model;

/**
 * Slots that exchange pieces. Each slot has one sticker for each orientation, so that a twist is a permutation too.
 * Stickers are numbered through the whole puzzle.
 *
 * @param symbols a flat puzzle's character for each piece. Empty where characters hold a number and a twist
 */
public record PieceSet(String name, int size, int orientations, int firstSticker, String symbols) {
    /** The twist of a piece whose orientation does not matter. All its stickers are alike. */
    public static final int ANY_TWIST = 127;

    private static final int TWISTS = ANY_TWIST + 1;

    public PieceSet(String name, int size, int orientations, int firstSticker) {
        this(name, size, orientations, firstSticker, "");
    }

    /** Pieces count from 0, and identical ones share a number. */
    public int piece(Position position, int slot) {
        char sticker = position.pieces().charAt(sticker(slot, 0));
        return symbols.isEmpty() ? sticker / TWISTS : symbols.indexOf(sticker);
    }

    public int twist(Position position, int slot) {
        return symbols.isEmpty() ? position.pieces().charAt(sticker(slot, 0)) % TWISTS : 0;
    }

    /** Writes one slot of a position's characters. */
    public void put(char[] stickers, int slot, int piece, int twist) {
        for (int side = 0; side < orientations; side++) {
            int shown = twist == ANY_TWIST ? twist : (side + twist) % orientations;
            stickers[sticker(slot, side)] = symbols.isEmpty() ? (char) (piece * TWISTS + shown) : symbols.charAt(piece);
        }
    }

    public int sticker(int slot, int side) {
        return firstSticker + slot * orientations + side % orientations;
    }

    public int endSticker() {
        return sticker(size, 0);
    }

    /** Records in {@code images} that the piece on one slot goes to another and gains a twist. */
    public void carry(int[] images, int from, int to, int twist) {
        for (int side = 0; side < orientations; side++) {
            images[sticker(from, side + twist)] = sticker(to, side);
        }
    }
}
