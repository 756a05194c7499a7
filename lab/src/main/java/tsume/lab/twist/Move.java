package tsume.lab.twist;

/** A named permutation: a move as it is defined, or one of its powers. */
public record Move(String name, Permutation permutation) {
    /** Named the shorter way round: {@code U2}, {@code U'} or {@code U2'}. */
    Move power(int steps, int order) {
        int count = Math.min(steps, order - steps);
        String suffix = (count > 1 ? Integer.toString(count) : "") + (2 * steps > order ? "'" : "");
        return new Move(name + suffix, permutation.power(steps));
    }
}
