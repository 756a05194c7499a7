package tsume.engine.twist.any;

import java.util.function.BooleanSupplier;

/** Stands in for a time limit: true for a number of questions. A search on one thread then always stops at one place. */
public final class WorkLimit implements BooleanSupplier {
    private int left;

    public WorkLimit(int questions) {
        left = questions;
    }

    @Override
    public synchronized boolean getAsBoolean() {
        boolean some = left > 0;
        left -= some ? 1 : 0;
        return some;
    }

    BooleanSupplier and(BooleanSupplier inTime) {
        return () -> getAsBoolean() && inTime.getAsBoolean();
    }
}
