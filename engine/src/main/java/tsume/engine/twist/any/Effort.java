package tsume.engine.twist.any;

import java.util.function.BooleanSupplier;

/** Counts one thread's work in array accesses, and asks about the time once for each fixed amount. */
final class Effort {
    /** Roughly a quarter of a millisecond. */
    static final int PER_QUESTION = 200_000;

    private final BooleanSupplier inTime;
    private int questions;
    private int sinceQuestion;
    private boolean over;

    Effort(BooleanSupplier inTime) {
        this.inTime = inTime;
    }

    /** Returns whether to go on. */
    boolean spend(int work) {
        sinceQuestion += work;
        while (sinceQuestion >= PER_QUESTION) {
            sinceQuestion -= PER_QUESTION;
            questions++;
            over = over || !inTime.getAsBoolean();
        }
        return !over;
    }

    /** Asks now. */
    boolean goesOn() {
        return spend(PER_QUESTION);
    }

    long spent() {
        return (long) questions * PER_QUESTION + sinceQuestion;
    }
}
