package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Gravity;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.Line;
import tsume.engine.shisen.solver.Reason;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;
import tsume.web.Json;
import tsume.web.Screen;

/** The solver page. It keeps no state, and runs in the coach's worker. */
public final class SolverScreen implements Screen {
    /** Tells this screen's commands from the coach's. */
    public static final String PREFIX = "solver.";

    private static final double SOLVE_MILLIS = 15_000;

    private final DoubleSupplier clockMillis;

    public SolverScreen(DoubleSupplier clockMillis) {
        this.clockMillis = clockMillis;
    }

    @Override
    public Json handle(String command, Params params) {
        Gravity gravity = params.isOn("gravity") ? Gravity.ON : Gravity.OFF;
        return switch (command) {
            case PREFIX + "read" -> read(NamedBoard.parse(params.get("tiles")));
            case PREFIX + "solve" -> solve(Board.parse(params.get("tiles")).settled(gravity), gravity);
            default -> throw Screen.unknown(command);
        };
    }

    private static Json read(NamedBoard named) {
        Json names = new Json();
        named.names().forEach((kind, name) -> {
            if (!name.equals(kind.toString())) {
                names.put(kind.toString(), name);
            }
        });
        List<String> tokens = new ArrayList<>();
        for (int kind = 0; kind <= Board.MAX_KIND; kind++) {
            tokens.add(named.token(kind));
        }
        return BoardView.of(named.board())
                .put("names", names)
                .put("tokens", tokens)
                .put("maxWidth", Size.MAX_WIDTH)
                .put("maxHeight", Size.MAX_HEIGHT)
                .put("kindsWithFaces", Dealer.KINDS);
    }

    private Json solve(Board board, Gravity gravity) {
        if (board.isCleared()) {
            throw new BadInput(Problem.EMPTY_BOARD);
        }
        Verdict verdict = Solver.solve(board, gravity, Deadline.after(SOLVE_MILLIS, clockMillis));
        Json json = new Json().put("query", BoardView.practiceQuery(board, gravity));
        if (verdict instanceof Verdict.Solvable solvable) {
            return json.put("outcome", "solvable")
                    .put("frames", BoardView.frames(Line.of(board, solvable.moves(), gravity)));
        }
        if (!(verdict instanceof Verdict.Unsolvable unsolvable)) {
            return json.put("outcome", "undecided").put("culprits", List.of());
        }
        if (unsolvable.reason() instanceof Reason.OddCount odd) {
            return json.put("outcome", "odd-count").put("culprits", List.of(odd.kind()));
        }
        if (unsolvable.reason() instanceof Reason.Locked locked) {
            return json.put("outcome", "locked").put("culprits", locked.kinds());
        }
        return json.put("outcome", "exhausted").put("culprits", List.of());
    }
}
