package tsume.engine.trainer;

import java.util.List;

/** Spaced repetition in whole days, which the host provides. */
@FunctionalInterface
public interface Scheduler {
    /** When a case with this history, oldest first, should next be shown, in milliseconds since 1970. */
    double dueAt(List<Review> history);
}
