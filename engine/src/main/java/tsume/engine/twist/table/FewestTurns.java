package tsume.engine.twist.table;

import java.util.List;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/** The evaluation that counts turns. */
record FewestTurns(Distances distances, Position position) implements Evaluation {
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
    public Evaluation after(Turn turn) {
        return new FewestTurns(distances, position.after(turn));
    }
}
