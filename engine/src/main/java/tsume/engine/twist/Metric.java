package tsume.engine.twist;

/** Which turns count as one move. */
public enum Metric {
    /** One step either way. */
    QUARTER,
    /** Any number of steps. */
    HALF,
    /** One step clockwise. Moves then have no inverses, and distance is distance to the goal. */
    CLOCKWISE;

    boolean allows(int steps, int ringLength) {
        return this == HALF || steps == 1 || (this == QUARTER && steps == ringLength - 1);
    }
}
