package tsume.engine.twist.any;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tsume.engine.twist.model.Turn;

/** The shortest solution that any thread has found for one position, and the bound that is proved. */
final class BestSoFar {
    private final Consumer<List<Turn>> listener;
    private volatile int length = Integer.MAX_VALUE;
    private List<Turn> moves = List.of();
    private int atLeast;

    BestSoFar(Consumer<List<Turn>> listener) {
        this.listener = listener;
    }

    boolean exists() {
        return length < Integer.MAX_VALUE;
    }

    /** More than any solution's while there is none. */
    int length() {
        return length;
    }

    void needsAtLeast(int bound) {
        atLeast = Math.max(atLeast, bound);
    }

    boolean isShortest() {
        return length <= atLeast;
    }

    /** Whether the bound is at least two thirds of the length. */
    boolean isNearlyProved() {
        return length - atLeast <= atLeast / 2;
    }

    synchronized AnyOutcome outcome() {
        return exists() ? new AnyOutcome.Solved(moves, atLeast, List.of()) : new AnyOutcome.Undecided(atLeast);
    }

    synchronized Optional<List<Turn>> moves() {
        return exists() ? Optional.of(moves) : Optional.empty();
    }

    synchronized void offer(List<Turn> solution) {
        if (solution.size() < length) {
            moves = solution;
            length = solution.size();
            listener.accept(solution);
        }
    }
}
