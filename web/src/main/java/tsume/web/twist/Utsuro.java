package tsume.web.twist;

import java.util.List;
import tsume.engine.trainer.Course;
import tsume.engine.trainer.Scheduler;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Layout;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Puzzles;
import tsume.engine.twist.Tempo;
import tsume.engine.twist.Turn;
import tsume.web.Host;
import tsume.web.Json;

/** The puzzle's tables, searched when a screen first needs them, and the pieces of JSON that its screens share. */
final class Utsuro {
    static final Puzzle PUZZLE = Puzzles.UTSURO;
    static final Course COURSE = Course.of(PUZZLE, Metric.QUARTER);
    static final Distances TO_GOAL = COURSE.distances();
    static final Layout LAYOUT = Layout.tilted(PUZZLE);

    private Utsuro() {}

    /** A position with a shortest solution and that solution's arrows. */
    static Json diagram(Position position) {
        return diagram(position, TO_GOAL.solve(position));
    }

    static Json diagram(Position position, List<Turn> moves) {
        return new Json()
                .put("position", PUZZLE.format(position))
                .put("moves", moves)
                .putEach(
                        "arrows",
                        LAYOUT.arrows(moves),
                        arrow -> circle(arrow.centre(), arrow.radius())
                                .put("move", arrow.turn())
                                .put("number", arrow.number()));
    }

    static Json tempo(Tempo tempo) {
        return new Json().put("turn", tempo.turn()).put("hop", tempo.hop());
    }

    static Json circle(Layout.Point centre, int radius) {
        return new Json().put("x", centre.x()).put("y", centre.y()).put("radius", radius);
    }

    static Scheduler scheduler(Host host) {
        return history -> {
            double[] instants = new double[history.size()];
            int[] ratings = new int[history.size()];
            for (int i = 0; i < instants.length; i++) {
                instants[i] = history.get(i).at();
                ratings[i] = history.get(i).grade().rating();
            }
            return host.reviewDueAt(instants, ratings);
        };
    }
}
