package tsume.api;

/** What a solver has proved. It never guesses. */
public enum Verdict {
    /** Some moves win. */
    SOLVABLE,
    /** No moves win. */
    UNSOLVABLE,
    /** The search was stopped before it knew. */
    UNDECIDED
}
