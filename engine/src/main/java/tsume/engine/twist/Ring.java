package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;

/**
 * A part that turns: its name and its slots, in the order in which a clockwise turn carries pieces. Most have one cycle
 * of slots. Geared wheels have several.
 */
public record Ring(String name, List<List<Integer>> cycles) {
    /** As many steps as a ring through every cell of the largest goal has. */
    static final int MAX_ORDER = Grid.MAX_SIDE * Grid.MAX_SIDE;

    public Ring {
        List<List<Integer>> copies = new ArrayList<>();
        cycles.forEach(cycle -> copies.add(List.copyOf(cycle)));
        cycles = List.copyOf(copies);
    }

    /** Those of every cycle. */
    public List<Integer> slots() {
        List<Integer> slots = new ArrayList<>();
        cycles.forEach(slots::addAll);
        return slots;
    }

    /** The steps that bring every piece back, or some greater number if that is past {@link #MAX_ORDER}. */
    public int order() {
        int order = 1;
        for (List<Integer> cycle : cycles) {
            for (int step = order; order % cycle.size() != 0 && order <= MAX_ORDER; ) {
                order += step;
            }
        }
        return order;
    }
}
