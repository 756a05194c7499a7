package tsume.api;

/** Whether a Shisen-Sho path may use the ring of cells round the board. */
public enum Border {
    /** It may, as under the standard rules. */
    OPEN,
    /** It must stay on the board. */
    CLOSED
}
