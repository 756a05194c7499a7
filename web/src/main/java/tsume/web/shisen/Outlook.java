package tsume.web.shisen;

import tsume.engine.shisen.solver.Verdict;

/** Whether a board can still be cleared. */
enum Outlook {
    WINNABLE,
    LOST,
    UNDECIDED;

    static Outlook of(Verdict verdict) {
        if (verdict instanceof Verdict.Undecided) {
            return UNDECIDED;
        }
        return verdict instanceof Verdict.Solvable ? WINNABLE : LOST;
    }
}
