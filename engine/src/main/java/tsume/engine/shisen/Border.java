package tsume.engine.shisen;

/** Whether paths may use the ring of cells around the board. */
public enum Border {
    OPEN,
    CLOSED
}
