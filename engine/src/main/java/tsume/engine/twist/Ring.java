package tsume.engine.twist;

import java.util.List;

/** A part that turns: its name and its slots, in the order in which a clockwise turn carries pieces. */
public record Ring(String name, List<Integer> slots) {
    public Ring {
        slots = List.copyOf(slots);
    }
}
