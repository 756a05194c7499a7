package tsume.engine.shisen.levels;

/** The campaign's chapters, in the order of their files. */
public enum Chapter {
    FIRST_STEPS(3),
    SHAPES(3),
    WALLS(3),
    DOWN(3),
    COUNTDOWN(2),
    UP(3),
    THREE_BENDS(4),
    LEFT(4),
    CLOSED_BORDER(4),
    RIGHT(4),
    GROUPS(4),
    ROWS_IN(4),
    ROWS_OUT(4),
    ONE_BEND(4),
    COLUMNS_IN(4),
    COLUMNS_OUT(4),
    PROBLEMS(8),
    TRAPS(6);

    private static final int SECONDS_TO_LOOK = 10;

    private final int secondsAPair;

    Chapter(int secondsAPair) {
        this.secondsAPair = secondsAPair;
    }

    int parSeconds(int pairs) {
        return roundedUp(SECONDS_TO_LOOK + pairs * secondsAPair);
    }

    /** The length of the countdown, or 0 for none. */
    int limitSeconds(int pairs) {
        return this == COUNTDOWN ? roundedUp(parSeconds(pairs) * 3 / 2) : 0;
    }

    private static int roundedUp(int seconds) {
        return (seconds + 4) / 5 * 5;
    }
}
