package tsume.engine.trainer;

import tsume.engine.twist.FastestRoutes;
import tsume.engine.twist.Guide;
import tsume.engine.twist.Position;

/** Every turn must keep to a fastest route. */
public record ByTime(FastestRoutes routes) implements Grading {
    @Override
    public Guide guide(Position start) {
        return routes.guide(start);
    }

    @Override
    public String query() {
        return routes.tempo().query();
    }
}
