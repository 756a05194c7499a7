package tsume.api;

import static tsume.api.BadInputException.checking;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tsume.engine.Text;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Evaluation;

/**
 * How many moves each position of a twist puzzle is from the goal, in one metric.
 *
 * @see TwistPuzzle#census
 */
public final class Census {
    private final Distances distances;

    Census(Distances distances) {
        this.distances = distances;
    }

    /** The number of positions that can be solved, the goal included. */
    public long positions() {
        return distances.size();
    }

    /** The number of positions at each distance, from 0 to the greatest. */
    public List<Long> counts() {
        return IntStream.rangeClosed(0, distances.greatest())
                .mapToObj(distance -> (long) distances.countAt(distance))
                .toList();
    }

    /**
     * The positions that need exactly this many moves, sorted as text.
     *
     * @throws BadInputException if there are none
     */
    public List<String> positionsAt(int distance) {
        int checked = checking(() -> Text.number(Integer.toString(distance), 0, distances.greatest()));
        return distances.positionsAt(checked).stream()
                .map(distances.puzzle()::format)
                .sorted()
                .toList();
    }

    /**
     * A shortest solution. The verdict is never undecided.
     *
     * @throws BadInputException if the text is not an arrangement of the puzzle's pieces
     */
    public Solution<String> solve(String position) {
        return evaluate(position)
                .map(evaluation -> new Solution<>(Verdict.SOLVABLE, TwistPuzzle.names(evaluation.route())))
                .orElseGet(() -> new Solution<>(Verdict.UNSOLVABLE, List.of()));
    }

    /**
     * Every move that starts a shortest solution. There is none for the goal, or for a position that is unsolvable.
     *
     * @throws BadInputException if the text is not an arrangement of the puzzle's pieces
     */
    public List<String> bestFirstMoves(String position) {
        return evaluate(position)
                .map(evaluation ->
                        TwistPuzzle.names(evaluation.best()).stream().distinct().toList())
                .orElse(List.of());
    }

    private Optional<Evaluation> evaluate(String text) {
        Position position = checking(() -> distances.puzzle().parsePosition(text));
        return distances.canSolve(position) ? Optional.of(distances.evaluate(position)) : Optional.empty();
    }
}
