package tsume.web.shisen;

import java.util.List;
import java.util.Map;
import tsume.codegen.Inline;
import tsume.codegen.Tag;

/** The solver page's verdict. */
@Tag("outcome")
sealed interface Solution {
    /** {@code query} opens the board in practice, and {@code names} has its kinds' own names, if they have any. */
    record About(String query, Map<Integer, String> names) {}

    enum Cause {
        ODD_COUNT,
        LOCKED,
        EXHAUSTED
    }

    record Solvable(@Inline About board, List<Frame> frames) implements Solution {}

    record Unsolvable(Cause outcome, @Inline About board, List<Integer> culprits) implements Solution {}

    record Undecided(@Inline About board, int seconds, int nextSeconds) implements Solution {}
}
