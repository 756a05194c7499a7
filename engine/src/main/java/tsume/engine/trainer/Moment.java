package tsume.engine.trainer;

/** One instant on both clocks: {@code ticks} measures durations, and {@code epochMillis} dates an attempt. */
public record Moment(double ticks, double epochMillis) {}
