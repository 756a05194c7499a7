package tsume.jvm;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Lets the engine, which has no clock, search for a while. */
public final class TimeLimit {
    private TimeLimit() {}

    /** True from now until {@code limit} has passed. */
    public static BooleanSupplier start(Duration limit) {
        long start = System.nanoTime();
        // Unlike Duration.toNanos, this takes a limit of centuries.
        long nanos = TimeUnit.NANOSECONDS.convert(limit);
        return () -> System.nanoTime() - start < nanos;
    }

    /** Also false while the caller's thread is interrupted, whichever thread asks. */
    public static BooleanSupplier unlessInterrupted(Duration limit) {
        BooleanSupplier inTime = start(limit);
        Thread caller = Thread.currentThread();
        return () -> inTime.getAsBoolean() && !caller.isInterrupted();
    }
}
