package tsume.engine.twist.any;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.Workers;
import tsume.engine.twist.group.MoveGroup;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/**
 * Draws uniformly random positions, and finds scrambles that make them. It does a fixed amount of work on one thread, so
 * neither the machine nor earlier calls change an answer.
 */
public final class Scrambler {
    private static final long MEMORY = 128L << 20;
    private static final int ROUNDS_LEARNED = 4;
    private static final int FIRST_SEARCH = 2;

    private final Puzzle puzzle;
    /** Its moves go the other way, so that a solution read backwards is a scramble even in the clockwise metric. */
    private final Puzzle reversed;

    private final Metric metric;
    private final Shapes shapes;
    private final MoveGroup group;
    /** Has learned the first rounds and no more. */
    private @Nullable Shortening prepared;

    private int roundsPrepared;

    /** Refuses a puzzle whose positions it cannot draw uniformly. */
    public Scrambler(Puzzle puzzle, Metric metric) {
        this.puzzle = puzzle;
        this.metric = metric;
        List<Move> backwards = new ArrayList<>();
        for (Move move : puzzle.moves()) {
            backwards.add(new Move(move.name(), move.permutation().inverse()));
        }
        reversed = puzzle.withMoves(backwards);
        shapes = Shapes.of(reversed, metric)
                .orElseThrow(() -> new BadInput(
                        metric == Metric.CLOCKWISE ? Problem.ONE_WAY_TO_SCRAMBLE : Problem.TOO_LARGE_TO_SCRAMBLE,
                        puzzle.name()));
        group = MoveGroup.of(shapes.withLoopsAsMoves(), work -> true)
                .orElseThrow(() -> new BadInput(Problem.TOO_LARGE_TO_SCRAMBLE, puzzle.name()));
    }

    /** Each solvable position is equally likely, the goal included. */
    public Position position(Rng rng) {
        return puzzle.goal().after(group.pick(rng, shapes.pick(rng)));
    }

    /** Turns that take the goal to a position that {@link #position} drew. Empty if time ran out. */
    public Optional<List<Turn>> scramble(Position position, BooleanSupplier inTime) {
        Shortening shortening = prepared == null ? prepare(inTime) : prepared;
        prepared = null;
        BestSoFar best = new BestSoFar(moves -> {});
        shortening.search(FIRST_SEARCH, position, best, inTime);
        boolean learnedMore = !best.exists();
        for (int round = roundsPrepared; !best.exists() && inTime.getAsBoolean(); round++) {
            shortening.learn(round, inTime);
            shortening.search(round + 1, position, best, inTime);
        }
        if (!inTime.getAsBoolean()) {
            return Optional.empty();
        }
        prepared = learnedMore ? null : shortening;
        return best.moves().map(this::backwards);
    }

    private Shortening prepare(BooleanSupplier inTime) {
        Shortening shortening = new Shortening(reversed, metric, shapes, MEMORY, Workers.ONE);
        roundsPrepared = 0;
        while ((roundsPrepared < ROUNDS_LEARNED || !shortening.seemsComplete()) && inTime.getAsBoolean()) {
            shortening.learn(roundsPrepared++, inTime);
        }
        return shortening;
    }

    private List<Turn> backwards(List<Turn> solution) {
        List<Turn> scramble = new ArrayList<>();
        for (int i = solution.size() - 1; i >= 0; i--) {
            Turn turn = solution.get(i);
            scramble.add(new Turn(puzzle.moves().get(reversed.moves().indexOf(turn.move())), turn.signedSteps()));
        }
        return scramble;
    }
}
