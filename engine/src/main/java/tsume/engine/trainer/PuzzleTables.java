package tsume.engine.trainer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.FastestRoutes;
import tsume.engine.twist.table.Symmetries;
import tsume.engine.twist.table.Tempo;

/** A puzzle with the tables that training needs. A case is a symmetry class, named by its first position. */
public final class PuzzleTables {
    /** The search for fastest routes holds a number for each position and turn, and a page waits for it. */
    private static final int MOST_FASTEST_STEPS = 500_000;

    private final Distances distances;
    private final Symmetries symmetries;
    private @Nullable Course course;

    public PuzzleTables(Distances distances, Symmetries symmetries) {
        this.distances = distances;
        this.symmetries = symmetries;
    }

    public static PuzzleTables of(Puzzle puzzle, Metric metric) {
        return new PuzzleTables(new Distances(puzzle, metric), new Symmetries(puzzle, metric));
    }

    public Distances distances() {
        return distances;
    }

    public Symmetries symmetries() {
        return symmetries;
    }

    /** The rule turns pieces back the way that they came, a step at a time. */
    public boolean offersCourse() {
        return puzzle().extras().shortcuts() > 0 && distances.metric() == Metric.QUARTER;
    }

    /** Of a puzzle that suits one. */
    public Course course() {
        if (course == null) {
            course = new Course(distances, symmetries);
        }
        return course;
    }

    public Puzzle puzzle() {
        return distances.puzzle();
    }

    public boolean offersFastest() {
        return distances.size() <= MOST_FASTEST_STEPS / distances.turns().size();
    }

    public FastestRoutes fastest(Tempo tempo) {
        return new FastestRoutes(distances, tempo);
    }

    Position caseOf(Position position) {
        return symmetries.representative(position);
    }

    public List<List<Position>> casesAt(int distance) {
        return distances.casesAt(distance);
    }
}
