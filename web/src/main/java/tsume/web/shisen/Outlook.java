package tsume.web.shisen;

import tsume.engine.shisen.solver.Verdict;

/** Whether a board can still be cleared. */
enum Outlook {
    WINNABLE,
    LOST,
    /** The coach ran out of time. */
    UNDECIDED,
    /** The coach did not run. */
    FAILED;

    static Outlook of(Verdict verdict) {
        if (verdict instanceof Verdict.Undecided) {
            return UNDECIDED;
        }
        return verdict instanceof Verdict.Solvable ? WINNABLE : LOST;
    }
}
