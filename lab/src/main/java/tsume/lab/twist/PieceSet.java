package tsume.lab.twist;

/**
 * Slots that exchange pieces. Each slot has one sticker for each orientation, so that a twist is a permutation too.
 * Stickers are numbered through the whole puzzle.
 */
public record PieceSet(String name, int size, int orientations, int firstSticker) {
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
