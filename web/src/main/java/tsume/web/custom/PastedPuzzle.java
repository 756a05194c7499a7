package tsume.web.custom;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Turn;
import tsume.web.Json;

/** A puzzle in one metric, with its search. That runs in slices, so a page can show how far it is, and can drop it. */
final class PastedPuzzle {
    static final int MAX_POSITIONS = 1_000_000;
    /** Each is a button. */
    static final int MAX_MOVES = 256;

    /** Work is counted in pieces carried. Puzzles with many long rings reach this limit before the other. */
    private static final int MAX_WORK = 1_000_000_000;

    private static final int WORK_A_SLICE = 2_000_000;

    private final Metric metric;
    private final int workAPosition;
    private final int limit;
    private final Distances.@Nullable Search search;
    private @Nullable Atlas atlas;

    PastedPuzzle(Puzzle puzzle, Metric metric) {
        this.metric = metric;
        List<Turn> turns = puzzle.turns(metric);
        int work = 0;
        for (Turn turn : turns) {
            work += turn.ring().slots().size();
        }
        workAPosition = work;
        limit = Math.min(MAX_POSITIONS, MAX_WORK / work / 1000 * 1000);
        search = turns.size() > MAX_MOVES ? null : new Distances.Search(puzzle, metric, limit);
    }

    /** Searches one slice more. Returns what to answer in place of any command, while there is no graph. */
    Optional<Json> obstacle() {
        if (search == null) {
            return Optional.of(new Json().put("pastLimit", "moves").put("limit", MAX_MOVES));
        }
        if (!search.advance(WORK_A_SLICE / workAPosition)) {
            return Optional.of(new Json().put("searched", search.percent()));
        }
        return search.distances().isPresent()
                ? Optional.empty()
                : Optional.of(new Json().put("pastLimit", "positions").put("limit", limit));
    }

    /** Once there is no {@link #obstacle}. */
    Distances graph() {
        return Optional.ofNullable(search).flatMap(Distances.Search::distances).orElseThrow();
    }

    Atlas atlas() {
        if (atlas == null) {
            atlas = new Atlas(graph(), metric);
        }
        return atlas;
    }
}
