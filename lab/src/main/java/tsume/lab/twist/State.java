package tsume.lab.twist;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A position, as the colour of every sticker. A colour stands for one side of one kind of piece. */
public final class State {
    /** The twist of a piece whose orientation does not matter. All its stickers have one colour. */
    public static final int ANY_TWIST = 127;

    private static final int TWISTS = ANY_TWIST + 1;

    private final int[] colours;

    private State(int[] colours) {
        this.colours = colours;
    }

    public State after(Permutation move) {
        int[] moved = new int[colours.length];
        for (int sticker = 0; sticker < moved.length; sticker++) {
            moved[move.image(sticker)] = colours[sticker];
        }
        return new State(moved);
    }

    public int stickers() {
        return colours.length;
    }

    /** Pieces count from 0, and identical ones share a number. */
    public int piece(PieceSet set, int slot) {
        return colours[set.sticker(slot, 0)] / TWISTS;
    }

    public int twist(PieceSet set, int slot) {
        return colours[set.sticker(slot, 0)] % TWISTS;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof State that && Arrays.equals(colours, that.colours);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(colours);
    }

    public static final class Builder {
        private final int[] colours;

        public Builder(int stickers) {
            colours = new int[stickers];
        }

        public void put(PieceSet set, int slot, int piece, int twist) {
            for (int side = 0; side < set.orientations(); side++) {
                int shown = twist == ANY_TWIST ? twist : (side + twist) % set.orientations();
                colours[set.sticker(slot, side)] = piece * TWISTS + shown;
            }
        }

        public State build() {
            return new State(colours.clone());
        }
    }
}
