package tsume.engine.trainer;

import java.util.List;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.FastestRoutes;
import tsume.engine.twist.table.Symmetries;
import tsume.engine.twist.table.Tempo;

/** A puzzle with the tables that training needs. A case is a symmetry class, named by its first position. */
public record PuzzleTables(Distances distances, Symmetries symmetries) {
    /** The search for fastest routes holds a number for each position and turn, and a page waits for it. */
    private static final int MOST_FASTEST_STEPS = 500_000;

    public static PuzzleTables of(Puzzle puzzle, Metric metric) {
        return new PuzzleTables(new Distances(puzzle, metric), new Symmetries(puzzle, metric));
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
