package tsume.lab.twist.census;

import java.util.List;
import java.util.function.LongConsumer;
import tsume.engine.twist.model.Position;

/** A breadth-first search outwards from the goal, over bits that stand for positions. */
interface Sweep {
    /** Finds the positions at the next distance. Threads tell {@code progress} how many more they have found. */
    long advance(int threads, LongConsumer progress);

    /** Some of the positions at the greatest distance so far: the same ones on every run. */
    List<Position> newest(int most);
}
