package tsume.api;

import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A random position that a {@link Scrambler} drew, with moves that make it. */
public final class Scramble {
    private final String position;
    private final Optional<List<String>> moves;

    Scramble(String position, Optional<List<String>> moves) {
        this.position = position;
        this.moves = moves;
    }

    /** In the puzzle's plain form. */
    public String position() {
        return position;
    }

    /** Moves that take the goal to the position, though seldom the fewest. Absent if the search was stopped. */
    public Optional<List<String>> moves() {
        return moves;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Scramble scramble && position.equals(scramble.position) && moves.equals(scramble.moves);
    }

    @Override
    public int hashCode() {
        return Objects.hash(position, moves);
    }

    @Override
    public String toString() {
        return position + moves.map(found -> " " + found).orElse("");
    }
}
