package tsume.engine.twist.model;

/** How many steps of a move count as one turn. */
public enum Metric {
    /** One step either way. */
    QUARTER,
    /** Any number of steps. */
    HALF,
    /** One step clockwise. Moves then have no inverses, and distance is distance to the goal. */
    CLOCKWISE;

    boolean allows(int steps, int order) {
        return this == HALF || steps == 1 || (this == QUARTER && steps == order - 1);
    }
}
