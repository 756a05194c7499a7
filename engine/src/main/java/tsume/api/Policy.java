package tsume.api;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Playout;

/** How a simulated Shisen-Sho player picks a move. */
public final class Policy {
    /** Any legal move, with equal chance. */
    public static final Policy RANDOM = new Policy(position -> tsume.engine.shisen.Policy.RANDOM);

    /** As {@link #RANDOM}, but among kinds with only two tiles left where there is one. */
    public static final Policy LAST_TWO = new Policy(position -> tsume.engine.shisen.Policy.LAST_TWO);

    /** The move that the game's hint would show. */
    public static final Policy HINT = new Policy(position -> tsume.engine.shisen.Policy.HINT);

    /** A policy of your own. */
    @FunctionalInterface
    public interface Chooser {
        /**
         * Picks the next move. It is called on the thread that runs the simulation.
         *
         * @param board the position, in which faces that match all show the first of them
         * @param moves the legal moves, at least one, in reading order
         * @param random follows from the simulation's seed
         */
        Move choose(Board board, List<Move> moves, RandomGenerator random);
    }

    private final Function<Supplier<Board>, Playout.Chooser> inEngine;

    private Policy(Function<Supplier<Board>, Playout.Chooser> inEngine) {
        this.inEngine = inEngine;
    }

    /** Plays what {@code chooser} returns. A move that is not legal ends the simulation with a {@link BadInputException}. */
    public static Policy of(Chooser chooser) {
        return new Policy(position -> (pairs, rng) -> {
            Board board = position.get();
            Move move = chooser.choose(board, board.moves(), new SplittableRandom(rng.below(Integer.MAX_VALUE)));
            for (int i = 0; i < pairs.legalCount(); i++) {
                if (Move.of(Pairs.move(pairs.legal(i))).equals(move)) {
                    return pairs.legal(i);
                }
            }
            throw new BadInput(Problem.BAD_MOVE, String.valueOf(move));
        });
    }

    Playout.Chooser inEngine(Supplier<Board> position) {
        return inEngine.apply(position);
    }
}
