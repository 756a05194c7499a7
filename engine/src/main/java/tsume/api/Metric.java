package tsume.api;

/** Which turns of a twist puzzle count as one move. */
public enum Metric {
    /** One step either way: {@code NW} and {@code NW'}. */
    QUARTER,
    /** Any number of steps, so also {@code NW2}. */
    HALF,
    /** One step clockwise. */
    CLOCKWISE;

    tsume.engine.twist.model.Metric inEngine() {
        return tsume.engine.twist.model.Metric.valueOf(name());
    }
}
