package tsume.engine.trainer;

import tsume.engine.twist.model.Position;
import tsume.engine.twist.table.Evaluation;
import tsume.engine.twist.table.FastestRoutes;

/** Every turn must keep to a fastest route. */
public record ByTime(FastestRoutes routes) implements Grading {
    @Override
    public Evaluation evaluate(Position start) {
        return routes.evaluate(start);
    }

    @Override
    public String query() {
        return routes.tempo().query();
    }
}
