package tsume.web.twist;

/** What is known of a position and of the solution that comes with it, if any does. */
enum Standing {
    SHORTEST,
    /** There may be a shorter solution. */
    UNPROVED,
    UNSOLVABLE,
    /** No solution has been found, and none ruled out. */
    UNDECIDED
}
