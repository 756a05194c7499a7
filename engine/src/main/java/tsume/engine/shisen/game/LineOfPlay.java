package tsume.engine.shisen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.solver.Assessment;
import tsume.engine.shisen.solver.Coach;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;

/**
 * The boards that a game went through, leaving out what was undone. Step {@code i} leads on from board {@code i}.
 *
 * @param timings one for each step, empty where it was never timed
 */
public record LineOfPlay(List<Board> boards, List<Action> steps, List<Optional<ActionLog.Timing>> timings) {
    /** The boards from index {@code first} to {@code last}, which have no shuffle between them. */
    public record Stretch(int first, int last, Assessment review) {}

    public static LineOfPlay of(Board start, List<Move> moves) {
        List<Board> boards = new ArrayList<>();
        List<Optional<ActionLog.Timing>> timings = new ArrayList<>();
        boards.add(start);
        for (Move move : moves) {
            boards.add(boards.get(boards.size() - 1).after(move));
            timings.add(Optional.empty());
        }
        return new LineOfPlay(boards, new ArrayList<>(moves), timings);
    }

    /** The steps are the log's actions at {@code indexes}. */
    static LineOfPlay of(List<Board> boards, ActionLog log, List<Integer> indexes) {
        List<Action> steps = new ArrayList<>();
        List<Optional<ActionLog.Timing>> timings = new ArrayList<>();
        for (int index : indexes) {
            steps.add(log.actions().get(index));
            timings.add(log.timing(index));
        }
        return new LineOfPlay(boards, steps, timings);
    }

    /** Reviews each stretch by itself, since a shuffle can bring a lost board back. */
    public List<Stretch> review(BooleanSupplier keepGoing) {
        List<Stretch> stretches = new ArrayList<>();
        int first = 0;
        for (int last = 0; last < boards.size(); last++) {
            if (last == steps.size() || !(steps.get(last) instanceof Move)) {
                stretches.add(new Stretch(first, last, Coach.review(boards.subList(first, last + 1), keepGoing)));
                first = last + 1;
            }
        }
        return stretches;
    }

    /** A winning move with the kind that was wrongly paired at a step. It teaches more than any other would. */
    public Optional<Move> rightPairing(int step, BooleanSupplier keepGoing) {
        Board board = boards.get(step);
        int kind = board.kind(((Move) steps.get(step)).first());
        for (Move move : board.moves()) {
            if (board.kind(move.first()) == kind
                    && Solver.solveWithoutLocks(board.after(move), keepGoing) instanceof Verdict.Solvable) {
                return Optional.of(move);
            }
        }
        return Optional.empty();
    }

    /** The index of the last board that can be cleared, if there is one and no later board is in doubt. */
    public static Optional<Integer> lastWinnable(List<Stretch> stretches) {
        for (int i = stretches.size() - 1; i >= 0; i--) {
            Stretch stretch = stretches.get(i);
            if (stretch.review() instanceof Assessment.ThrownAway thrown) {
                return Optional.of(stretch.first() + thrown.lastWinnable());
            }
            if (!(stretch.review() instanceof Assessment.NeverWinnable)) {
                return stretch.review() instanceof Assessment.StillWinnable
                        ? Optional.of(stretch.last())
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }
}
