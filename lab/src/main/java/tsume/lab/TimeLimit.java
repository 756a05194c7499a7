package tsume.lab;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Lets the engine, which has no clock, search for a while. */
public final class TimeLimit {
    private TimeLimit() {}

    /** True from now until {@code limit} has passed. */
    public static BooleanSupplier start(Duration limit) {
        long end = System.nanoTime() + limit.toNanos();
        return () -> System.nanoTime() - end < 0;
    }
}
