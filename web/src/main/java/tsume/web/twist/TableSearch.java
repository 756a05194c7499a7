package tsume.web.twist;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;

/** Builds a puzzle's table in slices, between which a page can draw, take input or give the puzzle up. */
final class TableSearch {
    private static final int MAX_POSITIONS = 1_000_000;

    /** Work is counted in pieces carried. Puzzles with many long rings reach this limit before the other. */
    private static final int MAX_WORK = 1_000_000_000;

    private static final int WORK_A_SLICE = 100_000;

    private final Puzzle puzzle;
    private final Metric metric;
    private final int positionsASlice;
    /** Let go of once it is over, since one that gave up holds a great many positions. */
    private Distances.@Nullable Search search;

    private @Nullable OpenPuzzle found;

    TableSearch(Puzzle puzzle, Metric metric) {
        this.puzzle = puzzle;
        this.metric = metric;
        positionsASlice = 1 + WORK_A_SLICE / workAPosition(puzzle, metric);
        search = new Distances.Search(puzzle, metric, limit(puzzle, metric));
    }

    /** The most positions that a table of this puzzle may have. */
    static int limit(Puzzle puzzle, Metric metric) {
        return Math.min(MAX_POSITIONS, MAX_WORK / workAPosition(puzzle, metric) / 1000 * 1000);
    }

    /** Searches one slice more. It says how far it has come, or else what {@code opened} makes of the result. */
    PuzzleOpening advance(Function<OpenPuzzle, PuzzleOpening> opened) {
        if (search != null) {
            if (!search.advance(positionsASlice)) {
                return new PuzzleOpening.Searching(search.percent());
            }
            found = OpenPuzzle.of(puzzle, metric, search.distances());
            search = null;
        }
        return opened.apply(Objects.requireNonNull(found));
    }

    private static int workAPosition(Puzzle puzzle, Metric metric) {
        int work = 0;
        for (Turn turn : puzzle.turns(metric)) {
            work += turn.move().slots().size();
        }
        return work;
    }
}
