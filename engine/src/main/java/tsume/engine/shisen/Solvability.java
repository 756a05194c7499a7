package tsume.engine.shisen;

/** A {@link Verdict} without its evidence. */
public enum Solvability {
    SOLVABLE,
    UNSOLVABLE,
    UNDECIDED
}
