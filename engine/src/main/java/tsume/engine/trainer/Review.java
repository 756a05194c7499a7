package tsume.engine.trainer;

/** One showing of a case, at milliseconds since 1970. */
public record Review(double at, Rating rating) {
    private static final int EASY_MILLIS_A_TURN = 800;
    private static final int GOOD_MILLIS_A_TURN = 5000;

    public enum Rating {
        AGAIN(1),
        HARD(2),
        GOOD(3),
        EASY(4);

        private final int number;

        Rating(int number) {
            this.number = number;
        }

        /** The number by which FSRS knows it. */
        public int number() {
            return number;
        }
    }

    /** A runner has no time to rate a case, so the clock does. */
    static Review of(Attempt attempt, Result result) {
        if (!result.isClean()) {
            return new Review(attempt.finishedAt(), Rating.AGAIN);
        }
        double millisATurn = attempt.millis() / Math.max(1, attempt.turns().size());
        Rating slower = millisATurn <= GOOD_MILLIS_A_TURN ? Rating.GOOD : Rating.HARD;
        return new Review(attempt.finishedAt(), millisATurn <= EASY_MILLIS_A_TURN ? Rating.EASY : slower);
    }
}
