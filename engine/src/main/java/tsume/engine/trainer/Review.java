package tsume.engine.trainer;

/** One showing of a case, at milliseconds since 1970. */
public record Review(double at, Grade grade) {
    private static final int EASY_MILLIS_A_TURN = 800;
    private static final int GOOD_MILLIS_A_TURN = 5000;

    public enum Grade {
        AGAIN(1),
        HARD(2),
        GOOD(3),
        EASY(4);

        private final int rating;

        Grade(int rating) {
            this.rating = rating;
        }

        /** The number by which FSRS knows it. */
        public int rating() {
            return rating;
        }
    }

    /** A runner has no time to rate a case, so the clock does. */
    static Review of(Attempt attempt, Result result) {
        if (!result.isClean()) {
            return new Review(attempt.finishedAt(), Grade.AGAIN);
        }
        double millisATurn = attempt.millis() / Math.max(1, attempt.turns().size());
        Grade slower = millisATurn <= GOOD_MILLIS_A_TURN ? Grade.GOOD : Grade.HARD;
        return new Review(attempt.finishedAt(), millisATurn <= EASY_MILLIS_A_TURN ? Grade.EASY : slower);
    }
}
