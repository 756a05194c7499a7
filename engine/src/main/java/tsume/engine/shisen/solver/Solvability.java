package tsume.engine.shisen.solver;

/** A {@link Verdict} without its evidence. */
public enum Solvability {
    SOLVABLE,
    UNSOLVABLE,
    UNDECIDED
}
