package tsume.web.twist;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;

/** Builds a puzzle's table in slices, between which a page can draw, take input or give the puzzle up. */
final class TableSearch {
    private static final int MAX_POSITIONS = 1_000_000;
    /** Each is a button. */
    private static final int MAX_TURNS = 256;

    /** Work is counted in pieces carried. Puzzles with many long rings reach this limit before the other. */
    private static final int MAX_WORK = 1_000_000_000;

    private static final int WORK_A_SLICE = 100_000;

    private final int workAPosition;
    private final int limit;
    private final Distances.@Nullable Search search;
    private @Nullable OpenPuzzle found;

    TableSearch(Puzzle puzzle, Metric metric) {
        List<Turn> turns = puzzle.turns(metric);
        int work = 0;
        for (Turn turn : turns) {
            work += turn.move().slots().size();
        }
        workAPosition = work;
        limit = Math.min(MAX_POSITIONS, MAX_WORK / work / 1000 * 1000);
        search = turns.size() > MAX_TURNS ? null : new Distances.Search(puzzle, metric, limit);
    }

    /** Searches one slice more. It says why there is no table yet, or else what {@code opened} makes of the table. */
    PuzzleOpening advance(Function<OpenPuzzle, PuzzleOpening> opened) {
        if (search == null) {
            return new PuzzleOpening.TooMany(PuzzleOpening.Limit.MOVES, MAX_TURNS);
        }
        if (!search.advance(1 + WORK_A_SLICE / workAPosition)) {
            return new PuzzleOpening.Searching(search.percent());
        }
        if (found == null && search.distances().isPresent()) {
            found = new OpenPuzzle(search.distances().get());
        }
        return found == null ? new PuzzleOpening.TooMany(PuzzleOpening.Limit.POSITIONS, limit) : opened.apply(found);
    }
}
