package tsume.engine.twist;

import java.util.List;

/** A ring turned clockwise by {@code steps} slots, from 1 to one less than a full circle. */
public record Turn(Ring ring, int steps) {
    public Turn inverse() {
        return new Turn(ring, ring.slots().size() - steps);
    }

    /** The steps of the shorter way round, negative for anticlockwise. */
    public int signedSteps() {
        return 2 * steps <= ring.slots().size() ? steps : steps - ring.slots().size();
    }

    /** Where the piece on each of {@code slotCount} slots goes. */
    public int[] destinations(int slotCount) {
        int[] destinations = new int[slotCount];
        for (int slot = 0; slot < slotCount; slot++) {
            destinations[slot] = slot;
        }
        List<Integer> slots = ring.slots();
        for (int i = 0; i < slots.size(); i++) {
            destinations[slots.get(i)] = slots.get((i + steps) % slots.size());
        }
        return destinations;
    }

    /** {@code NW}, {@code NW'} or {@code NW2}. */
    @Override
    public String toString() {
        int count = Math.abs(signedSteps());
        return ring.name() + (count == 1 ? "" : Integer.toString(count)) + (signedSteps() < 0 ? "'" : "");
    }
}
