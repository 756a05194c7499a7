package tsume.engine.twist.model;

import java.util.ArrayList;
import java.util.List;

/** What a definition names: one step of some pieces. A flat move carries them round one ring of slots, or several. */
public record Move(String name, Permutation permutation) {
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
