package tsume.engine.twist.any;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** Stands in for a time limit: true for a number of questions. A search on one thread then always stops at one place. */
public final class WorkLimit implements BooleanSupplier {
    private final AtomicInteger left;

    public WorkLimit(int questions) {
        left = new AtomicInteger(questions);
    }

    @Override
    public boolean getAsBoolean() {
        return left.get() > 0 && left.decrementAndGet() >= 0;
    }

    BooleanSupplier and(BooleanSupplier inTime) {
        return () -> getAsBoolean() && inTime.getAsBoolean();
    }
}
