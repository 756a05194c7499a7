package tsume.api;

import java.util.List;
import java.util.Objects;

/**
 * A solver's answer.
 *
 * @param <M> a move: a {@link Move} in Shisen-Sho, and a name such as {@code NW'} in a twist puzzle
 */
public final class Solution<M> {
    private final Verdict verdict;
    private final List<M> moves;

    Solution(Verdict verdict, List<M> moves) {
        this.verdict = verdict;
        this.moves = List.copyOf(moves);
    }

    /** Whether the goal can be reached. */
    public Verdict verdict() {
        return verdict;
    }

    /** The winning moves in order, or none unless solvable. Where several ways win, a later release may choose another. */
    public List<M> moves() {
        return moves;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Solution<?> solution && verdict == solution.verdict && moves.equals(solution.moves);
    }

    @Override
    public int hashCode() {
        return Objects.hash(verdict, moves);
    }

    @Override
    public String toString() {
        return verdict + " " + moves;
    }
}
