package tsume.lab.twist.census;

import java.util.List;
import java.util.function.LongConsumer;
import tsume.engine.twist.model.Position;

/** A breadth-first search outwards from the goal. */
interface Sweep {
    long OUT_OF_MEMORY = -1;

    /**
     * Finds the positions at the next distance, and returns their number or {@link #OUT_OF_MEMORY}. Threads tell
     * {@code progress} how many more they have found.
     */
    long advance(int threads, LongConsumer progress);

    /** Some of the positions at the greatest distance so far: the same ones on every run. */
    List<Position> newest(int most);
}
