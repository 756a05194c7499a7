package tsume.lab.twist.census;

import java.util.List;
import java.util.function.LongConsumer;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.solve.GoalLevels;

/** Keeps whole positions, on one thread. It serves puzzles with illegal positions, and the first levels of huge ones. */
record KeySweep(GoalLevels levels, long memory) implements Sweep {
    @Override
    public long advance(int threads, LongConsumer progress) {
        if (!levels.grow(memory)) {
            return OUT_OF_MEMORY;
        }
        progress.accept(levels.countInLastLevel());
        return levels.countInLastLevel();
    }

    @Override
    public List<Position> newest(int most) {
        return levels.farthest(most);
    }
}
