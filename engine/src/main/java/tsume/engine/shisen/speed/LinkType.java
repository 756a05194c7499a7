package tsume.engine.shisen.speed;

/** What a pair looks like to someone who is searching for it. Each has one type: the last of these that fits. */
public enum LinkType {
    STRAIGHT,
    ONE_BEND,
    /** Or three, where the rules allow them. */
    TWO_BENDS,
    /** The tiles are at least {@link #FAR_CELLS} apart, counted along rows and columns. */
    FAR,
    /** Every path that the rules allow leaves the board. */
    BORDER;

    public static final int FAR_CELLS = 7;

    static final int COUNT = values().length;

    /** Its place in a stored {@link SpeedSample}, so the order above must never change. */
    @SuppressWarnings("EnumOrdinal")
    int index() {
        return ordinal();
    }
}
