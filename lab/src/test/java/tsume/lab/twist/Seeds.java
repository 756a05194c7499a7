package tsume.lab.twist;

import java.util.function.LongConsumer;

/** Checks a property on numbered cases, and names the seed of the first that fails. */
public final class Seeds {
    private Seeds() {}

    public static void forEach(int count, LongConsumer property) {
        for (long seed = 0; seed < count; seed++) {
            try {
                property.accept(seed * 1_000_003);
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError("Failed for seed " + seed * 1_000_003, failure);
            }
        }
    }
}
