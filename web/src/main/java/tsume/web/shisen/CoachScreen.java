package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import tsume.codegen.Commands;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.game.LineOfPlay;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.solver.Assessment;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Traps;
import tsume.engine.shisen.solver.Verdict;

/** The commands that need the solver. They keep no state, and each gives up at its time limit. */
@Commands(value = "coach", module = "coach")
public final class CoachScreen {
    record Dealt(String query) {}

    private static final double JUDGE_MILLIS = 2_000;
    private static final double REVIEW_MILLIS = 8_000;

    private final DoubleSupplier clockMillis;

    public CoachScreen(DoubleSupplier clockMillis) {
        this.clockMillis = clockMillis;
    }

    public Answer judge(Question.Position asked) {
        Verdict verdict =
                Solver.solveWithoutLocks(Board.ofQuery(asked.position()), Deadline.after(JUDGE_MILLIS, clockMillis));
        return verdict instanceof Verdict.Solvable solvable && !solvable.moves().isEmpty()
                ? new Answer(Outlook.WINNABLE, Optional.of(solvable.moves().get(0)), Optional.empty())
                : new Answer(Outlook.of(verdict));
    }

    /** Finds how many steps back the last winnable board is. */
    public Answer rewind(Transcript game) {
        LineOfPlay line = game.line();
        List<LineOfPlay.Stretch> stretches = line.review(Deadline.after(REVIEW_MILLIS, clockMillis));
        Optional<Integer> undos =
                LineOfPlay.lastWinnable(stretches).map(index -> line.steps().size() - index);
        return undos.isPresent()
                ? new Answer(Outlook.WINNABLE, Optional.empty(), undos)
                : new Answer(isInDoubt(stretches) ? Outlook.UNDECIDED : Outlook.LOST);
    }

    public ReviewView review(Transcript game) {
        LineOfPlay line = game.line();
        BooleanSupplier keepGoing = Deadline.after(REVIEW_MILLIS, clockMillis);
        List<LineOfPlay.Stretch> stretches = line.review(keepGoing);
        List<ReviewView.Mistake> mistakes = new ArrayList<>();
        for (LineOfPlay.Stretch stretch : stretches) {
            if (stretch.review() instanceof Assessment.ThrownAway thrown) {
                int frame = stretch.first() + thrown.lastWinnable();
                Board board = line.boards().get(frame);
                Move better = line.rightPairing(frame, keepGoing).orElse(thrown.winningMove());
                String query =
                        Setup.practiceOn(board, Setup.ofQuery(game.query()).names())
                                        .query() + "&try=" + better;
                mistakes.add(new ReviewView.Mistake(frame, DrawnMove.on(board, better), query));
            }
        }
        return new ReviewView(
                Frame.allOf(line),
                mistakes,
                PairTime.allOf(line),
                mistakes.isEmpty() ? blameless(stretches) : ReviewView.Summary.MISTAKES);
    }

    /** Finds the trap of an address's {@code grade} and {@code seed}. */
    public Dealt trap(Params address) {
        int grade = Text.number(address.get("grade"), 1, Traps.GRADES);
        Board board = Traps.generate(Rng.parseSeed(address.get("seed")), grade).board();
        return new Dealt(Setup.trap(board, grade).query());
    }

    private static ReviewView.Summary blameless(List<LineOfPlay.Stretch> stretches) {
        if (isInDoubt(stretches)) {
            return ReviewView.Summary.UNDECIDED;
        }
        return stretches.get(0).review() instanceof Assessment.NeverWinnable
                ? ReviewView.Summary.NEVER_WINNABLE
                : ReviewView.Summary.FAULTLESS;
    }

    private static boolean isInDoubt(List<LineOfPlay.Stretch> stretches) {
        for (LineOfPlay.Stretch stretch : stretches) {
            if (stretch.review() instanceof Assessment.Undecided) {
                return true;
            }
        }
        return false;
    }
}
