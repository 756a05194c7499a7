package tsume.engine.twist;

import java.util.List;
import java.util.function.ToIntFunction;

/** The guide that counts turns, by any table of distances. */
record FewestTurns(ToIntFunction<Position> distance, List<Turn> turns, Position position) implements Guide {
    @Override
    public int left() {
        return distance.applyAsInt(position);
    }

    @Override
    public int leftVia(Turn turn) {
        return 1 + after(turn).left();
    }

    @Override
    public Guide after(Turn turn) {
        return new FewestTurns(distance, turns, position.after(turn));
    }
}
