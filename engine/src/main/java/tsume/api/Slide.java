package tsume.api;

/**
 * Which way tiles slide into gaps, before the first move and after each. A wall stops them. The last four cut each row
 * or column after its first half, rounded up, and no tile crosses the cut.
 */
public enum Slide {
    /** Tiles stay where they are, as under the standard rules. */
    NONE,
    /** Gravity. */
    DOWN,
    /** Towards the top row. */
    UP,
    /** Towards column A. */
    LEFT,
    /** Away from column A. */
    RIGHT,
    /** Along each row, towards its cut. */
    ROWS_IN,
    /** Along each row, away from its cut. */
    ROWS_OUT,
    /** Along each column, towards its cut. */
    COLUMNS_IN,
    /** Along each column, away from its cut. */
    COLUMNS_OUT
}
