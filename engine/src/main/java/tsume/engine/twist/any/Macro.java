package tsume.engine.twist.any;

/**
 * A sequence of moves with its effect.
 *
 * @param images where each point goes
 * @param length in turns of the metric
 */
@SuppressWarnings("ArrayRecordComponent")
record Macro(char[] images, int[] word, int length) {
    static Macro identity(int points) {
        char[] images = new char[points];
        for (int point = 0; point < points; point++) {
            images[point] = (char) point;
        }
        return new Macro(images, new int[0], 0);
    }

    /** Roughly what one takes, with a word of ordinary length. */
    static int bytes(int points) {
        return 2 * points + 128;
    }

    char[] applyTo(char[] points) {
        char[] after = new char[points.length];
        for (int i = 0; i < after.length; i++) {
            after[i] = images[points[i]];
        }
        return after;
    }
}
