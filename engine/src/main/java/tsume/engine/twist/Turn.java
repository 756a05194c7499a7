package tsume.engine.twist;

import java.util.List;
import tsume.engine.Text;

/** A ring turned clockwise by {@code steps} slots, from 1 to one less than a full circle. */
public record Turn(Ring ring, int steps) {
    /** Sets a count apart from a name that ends in a digit. */
    public static final String POWER = "^";

    /** {@code NW}, {@code NW'} or {@code NW2}, and {@code R1^2} for two steps of {@code R1}. */
    public static String name(String move, int signedSteps) {
        int count = Math.abs(signedSteps);
        String mark = Text.digits(move.substring(move.length() - 1)) < 0 ? "" : POWER;
        return move + (count == 1 ? "" : mark + count) + (signedSteps < 0 ? "'" : "");
    }

    public Turn inverse() {
        return new Turn(ring, ring.order() - steps);
    }

    /** The steps of the shorter way round, negative for anticlockwise. */
    public int signedSteps() {
        return 2 * steps <= ring.order() ? steps : steps - ring.order();
    }

    /** Where the piece on each of {@code slotCount} slots goes. */
    public int[] destinations(int slotCount) {
        int[] destinations = new int[slotCount];
        for (int slot = 0; slot < slotCount; slot++) {
            destinations[slot] = slot;
        }
        for (List<Integer> cycle : ring.cycles()) {
            for (int i = 0; i < cycle.size(); i++) {
                destinations[cycle.get(i)] = cycle.get((i + steps) % cycle.size());
            }
        }
        return destinations;
    }

    @Override
    public String toString() {
        return name(ring.name(), signedSteps());
    }
}
