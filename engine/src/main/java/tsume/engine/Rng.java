package tsume.engine;

import java.util.List;
import org.apache.commons.rng.core.source32.XoShiRo128StarStar;

/**
 * The random numbers behind every seed. They are the same on the JVM and in the browser, and must never change: a seed
 * promises its board.
 */
public final class Rng {
    private static final int GOLDEN_RATIO = 0x9e3779b9;

    private final XoShiRo128StarStar bits;

    /** One of a seed's independent streams, such as that of one game in a simulation. */
    public Rng(long seed, int stream) {
        // Each step can be undone, so no two inputs share a state; the second round spreads each input over all words.
        int a = mix((int) seed + GOLDEN_RATIO);
        int b = mix((int) (seed >>> 32) + a + GOLDEN_RATIO);
        int c = mix(stream + b + GOLDEN_RATIO);
        int d = mix(c + GOLDEN_RATIO);
        bits = new XoShiRo128StarStar(mix(a + d), mix(b ^ d), c, d);
    }

    public static long parseSeed(String text) {
        try {
            return Long.parseLong(Text.plain(text).trim());
        } catch (NumberFormatException e) {
            throw new BadInput(Problem.BAD_SEED, text);
        }
    }

    /** A number from 0 to {@code bound - 1}. Scales a double because {@code long} is slow in the browser. */
    public int below(int bound) {
        return (int) ((bits.next() >>> 1) * 0x1p-31 * bound);
    }

    public <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }

    /** Shuffles the first {@code count} values. */
    public void shuffle(int[] values, int count) {
        for (int last = count - 1; last > 0; last--) {
            int other = below(last + 1);
            int value = values[last];
            values[last] = values[other];
            values[other] = value;
        }
    }

    /** MurmurHash3's finalizer. */
    private static int mix(int value) {
        int x = (value ^ (value >>> 16)) * 0x85ebca6b;
        x = (x ^ (x >>> 13)) * 0xc2b2ae35;
        return x ^ (x >>> 16);
    }
}
