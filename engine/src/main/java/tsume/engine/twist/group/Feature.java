package tsume.engine.twist.group;

import java.util.Arrays;

/**
 * One question about a position: where have these stickers of the goal gone, as a set?
 *
 * @param places for each sticker, the answer that it counts as: itself, or its slot where the twist is not asked
 */
@SuppressWarnings("ArrayRecordComponent")
record Feature(int[] stickers, int[] places, boolean asksTwist) {
    boolean asksForOneSlot() {
        return stickers.length == 1 && !asksTwist;
    }

    /** Asks for both sets as one, without asking which is where. */
    Feature with(Feature other) {
        int[] both = Arrays.copyOf(stickers, stickers.length + other.stickers.length);
        System.arraycopy(other.stickers, 0, both, stickers.length, other.stickers.length);
        return new Feature(both, places, asksTwist);
    }
}
