package tsume.engine.twist;

import java.util.List;

/** The guide that counts turns. */
record FewestTurns(Distances distances, Position position) implements Guide {
    @Override
    public List<Turn> turns() {
        return distances.turns();
    }

    @Override
    public int left() {
        return distances.of(position);
    }

    @Override
    public int leftVia(Turn turn) {
        return 1 + after(turn).left();
    }

    @Override
    public Guide after(Turn turn) {
        return new FewestTurns(distances, position.after(turn));
    }
}
