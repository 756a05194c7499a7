package tsume.engine.twist.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a definition names: one step of some pieces. A flat move carries them round one ring of slots, or several.
 *
 * @param standsFor such as {@code R2}, where a search may use that but not {@code R}
 */
public record Move(String name, Permutation permutation, Optional<Turn> standsFor) {
    public Move(String name, Permutation permutation) {
        this(name, permutation, Optional.empty());
    }

    /** A move whose step is this turn. */
    public static Move of(Turn turn) {
        return turn.signedSteps() == 1 ? turn.move() : new Move(turn.toString(), turn.permutation(), Optional.of(turn));
    }

    /** A flat move's rings, each from its first slot and in the order in which a step carries pieces. */
    public List<List<Integer>> cycles() {
        return permutation.cycles();
    }

    /** Those of every ring. */
    public List<Integer> slots() {
        List<Integer> slots = new ArrayList<>();
        cycles().forEach(slots::addAll);
        return slots;
    }

    public int order() {
        return permutation.order();
    }
}
