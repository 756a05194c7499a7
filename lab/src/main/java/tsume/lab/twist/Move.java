package tsume.lab.twist;

import tsume.engine.twist.Turn;

/** A named permutation: a move as it is defined, or one of its powers. */
public record Move(String name, Permutation permutation) {
    /** Named the shorter way round: {@code U2}, {@code U'} or {@code U2'}. */
    Move power(int steps, int order) {
        return new Move(Turn.name(name, 2 * steps > order ? steps - order : steps), permutation.power(steps));
    }
}
