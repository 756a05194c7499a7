package tsume.engine.twist.solve;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.group.IllegalCodes;
import tsume.engine.twist.group.Slots;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** The positions at each distance from the goal, for as far as memory goes. It keeps each, so it needs no numbering. */
public final class GoalLevels {
    private final Slots slots;
    private final SearchTree tree;

    public GoalLevels(Puzzle puzzle, List<Turn> turns) {
        slots = new Slots(puzzle);
        tree = new SearchTree(
                new KeyPacking(slots),
                slots.stepsBack(turns),
                new IllegalCodes(puzzle, slots),
                slots.encode(puzzle.goal()));
    }

    /** Adds a level, which is empty once all are known. False if that takes more than these bytes in all. */
    public boolean grow(long memory) {
        return tree.grow(memory, () -> true);
    }

    public int countInLastLevel() {
        return tree.frontierSize();
    }

    /** Some of the last level that has any. */
    public List<Position> farthest(int most) {
        List<Position> positions = new ArrayList<>();
        tree.farthest(most).forEach(codes -> positions.add(slots.decode(codes)));
        return positions;
    }
}
