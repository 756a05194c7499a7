package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Gravity;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.Line;
import tsume.engine.shisen.game.Rules;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.solver.Review;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Traps;
import tsume.engine.shisen.solver.Verdict;
import tsume.web.Json;
import tsume.web.Screen;

/** The commands that need the solver. They keep no state, and each gives up at its time limit. */
public final class CoachScreen implements Screen {
    private static final double JUDGE_MILLIS = 2_000;
    private static final double REVIEW_MILLIS = 8_000;

    private final DoubleSupplier clockMillis;

    public CoachScreen(DoubleSupplier clockMillis) {
        this.clockMillis = clockMillis;
    }

    @Override
    public Json handle(String command, Params params) {
        Gravity gravity = params.isOn("gravity") ? Gravity.ON : Gravity.OFF;
        return switch (command) {
            case "judge" -> judge(Board.parse(params.get("position")), gravity);
            case "review" -> review(replay(params).line());
            case "rewind" -> rewind(replay(params).line());
            case "trap" -> trap(Text.number(params.get("grade"), 1, Traps.GRADES), Rng.parseSeed(params.get("seed")));
            default -> throw Screen.unknown(command);
        };
    }

    /** This reply and {@link #rewind}'s go to {@link Coaching#answer}. */
    private Json judge(Board board, Gravity gravity) {
        Verdict verdict = Solver.solveWithoutLocks(board, gravity, Deadline.after(JUDGE_MILLIS, clockMillis));
        List<Move> moves = verdict instanceof Verdict.Solvable solvable ? solvable.moves() : List.of();
        return new Json().put("outlook", Outlook.of(verdict)).put("move", moves.isEmpty() ? "" : moves.get(0));
    }

    /** How many steps back the last winnable board is. */
    private Json rewind(Line line) {
        List<Line.Stretch> stretches = line.review(Deadline.after(REVIEW_MILLIS, clockMillis));
        Optional<Integer> winnable = Line.lastWinnable(stretches);
        if (winnable.isPresent()) {
            return new Json()
                    .put("outlook", Outlook.WINNABLE)
                    .put("undos", line.steps().size() - winnable.get());
        }
        return new Json().put("outlook", isInDoubt(stretches) ? Outlook.UNDECIDED : Outlook.LOST);
    }

    private static boolean isInDoubt(List<Line.Stretch> stretches) {
        for (Line.Stretch stretch : stretches) {
            if (stretch.review() instanceof Review.Undecided) {
                return true;
            }
        }
        return false;
    }

    /** The parameters are a {@link Coaching#transcript}. */
    private static Game replay(Params params) {
        Rules rules = Setup.ofQuery(params.get("query")).rules();
        return Game.replay(Board.parse(params.get("start")), rules, Action.parseAll(params.get("actions")), 0);
    }

    private Json review(Line line) {
        BooleanSupplier keepGoing = Deadline.after(REVIEW_MILLIS, clockMillis);
        List<Line.Stretch> stretches = line.review(keepGoing);
        List<Json> mistakes = new ArrayList<>();
        for (Line.Stretch stretch : stretches) {
            if (stretch.review() instanceof Review.ThrownAway thrown) {
                int frame = stretch.first() + thrown.lastWinnable();
                Board board = line.boards().get(frame);
                Move better = line.rightPairing(frame, keepGoing).orElse(thrown.winningMove());
                mistakes.add(new Json()
                        .put("frame", frame)
                        .put("better", BoardView.legalMove(board, better))
                        .put("query", BoardView.practiceQuery(board, line.gravity()) + "&try=" + better));
            }
        }
        String blameless = stretches.get(0).review() instanceof Review.NeverWinnable ? "never-winnable" : "faultless";
        return new Json()
                .put("frames", BoardView.frames(line))
                .put("mistakes", mistakes)
                .put("summary", !mistakes.isEmpty() ? "mistakes" : isInDoubt(stretches) ? "undecided" : blameless);
    }

    private static Json trap(int grade, long seed) {
        Setup setup = new Setup(new Setup.Written(Traps.generate(seed, grade).board()), Rules.trap(grade));
        return new Json().put("query", setup.query());
    }
}
