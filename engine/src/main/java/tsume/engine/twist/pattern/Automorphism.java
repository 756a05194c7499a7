package tsume.engine.twist.pattern;

/**
 * A renaming of stickers, colours and turns that leaves the puzzle as it was, as a rotation or a mirror does. A
 * position and its image are equally far from the goal.
 */
final class Automorphism {
    final int[] turns;
    final int[] colours;
    private final int[] stickers;

    Automorphism(int[] stickers, int[] colours, int[] turns) {
        this.stickers = stickers;
        this.colours = colours;
        this.turns = turns;
    }

    /** Of a position, as the colour on each sticker. */
    int[] image(int[] position) {
        int[] image = new int[position.length];
        for (int sticker = 0; sticker < image.length; sticker++) {
            image[stickers[sticker]] = position[sticker] < 0 ? -1 : colours[position[sticker]];
        }
        return image;
    }
}
