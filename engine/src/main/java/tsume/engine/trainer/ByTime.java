package tsume.engine.trainer;

import org.jspecify.annotations.Nullable;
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
        return "&turn=" + routes.tempo().turn() + "&hop=" + routes.tempo().hop();
    }

    /** Its tables follow from its parameters. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ByTime that && query().equals(that.query());
    }

    @Override
    public int hashCode() {
        return query().hashCode();
    }
}
