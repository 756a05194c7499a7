package tsume.engine.trainer;

/** The ways to train. A mode's keyword is its page's name and is stored with each attempt. */
public enum Mode {
    /** Sudden death. */
    TRAIN,
    STREAK,
    TIMED,
    DRILL,
    REVIEW,
    WAYPOINT,
    FREE,
    /** A method, stage by stage. */
    LESSON,
    /** Sudden death by seconds. */
    FASTEST;

    /** Whether a turn that does not shorten the distance loses. On the way to a waypoint, none does. */
    public boolean isStrict() {
        return this != TIMED && this != FREE;
    }

    /** Whether the position stays covered until the runner starts the clock. */
    public boolean isRace() {
        return this == TIMED || this == WAYPOINT;
    }

    boolean keepsRecords() {
        return isRace() || keepsStreaks();
    }

    public boolean keepsStreaks() {
        return this == STREAK || hasGrading();
    }

    /** Whether its turns are judged by a {@link Grading}. */
    boolean hasGrading() {
        return this == LESSON || this == FASTEST;
    }

    public boolean offersHints() {
        return this == FREE || this == WAYPOINT || this == LESSON;
    }

    /** Whether a solved position leads to the next unasked. */
    public boolean flowsOn() {
        return this == STREAK || this == DRILL || this == REVIEW || this == LESSON;
    }
}
