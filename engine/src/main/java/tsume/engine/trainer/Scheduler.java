package tsume.engine.trainer;

/** Spaced repetition in whole days, which the host provides. */
@FunctionalInterface
public interface Scheduler {
    /** When to show a case next that got these FSRS ratings, oldest first. Instants are milliseconds since 1970. */
    double dueAt(double[] instants, int[] ratings);
}
