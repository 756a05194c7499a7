package tsume.engine.twist.solve;

import java.util.Arrays;
import tsume.engine.twist.group.Orbit;
import tsume.engine.twist.group.Slots;

/** Packs the codes of a position into as few words as hold them. */
final class KeyPacking {
    final int words;

    private final int[] ends;
    private final int[] shifts;
    private final int[] masks;

    KeyPacking(Slots slots) {
        shifts = new int[slots.count()];
        masks = new int[slots.count()];
        int[] wordEnds = new int[slots.count()];
        int word = 0;
        int used = 0;
        int slot = 0;
        for (Orbit orbit : slots.orbits()) {
            int bits = Integer.SIZE - Integer.numberOfLeadingZeros(orbit.kinds() * orbit.twists() - 1);
            for (int i = 0; i < orbit.size(); i++) {
                if (used + bits > Long.SIZE) {
                    word++;
                    used = 0;
                }
                shifts[slot] = used;
                masks[slot] = (1 << bits) - 1;
                used += bits;
                wordEnds[word] = ++slot;
            }
        }
        words = word + 1;
        ends = Arrays.copyOf(wordEnds, words);
    }

    void pack(int[] codes, long[] keys, int at) {
        int slot = 0;
        for (int word = 0; word < words; word++) {
            long packed = 0;
            for (; slot < ends[word]; slot++) {
                packed |= (long) codes[slot] << shifts[slot];
            }
            keys[at + word] = packed;
        }
    }

    /** Writes the key after a step, from the key and the codes before it. Most steps leave most slots alone. */
    void packAfter(Slots.Transition step, int[] codes, long[] before, int from, long[] keys, int at) {
        int next = 0;
        for (int word = 0; word < words; word++) {
            long packed = before[from + word];
            for (; next < step.reach() && step.touched(next) < ends[word]; next++) {
                int slot = step.touched(next);
                packed ^= (long) (codes[slot] ^ step.codeAfter(codes, slot)) << shifts[slot];
            }
            keys[at + word] = packed;
        }
    }

    void unpack(long[] keys, int at, int[] codes) {
        int slot = 0;
        for (int word = 0; word < words; word++) {
            for (; slot < ends[word]; slot++) {
                codes[slot] = (int) (keys[at + word] >>> shifts[slot]) & masks[slot];
            }
        }
    }
}
