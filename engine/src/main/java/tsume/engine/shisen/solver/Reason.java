package tsume.engine.shisen.solver;

import java.util.List;

/** Why a board cannot be cleared. */
public sealed interface Reason {
    record OddCount(int kind) implements Reason {}

    /**
     * These few kinds could not be cleared even with every other tile gone. Without any one of them they could. Walls can
     * lock a single kind.
     */
    record Locked(List<Integer> kinds) implements Reason {}

    /** Every way was ruled out, and no short reason turned up. */
    record Exhausted() implements Reason {}
}
