package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Gravity;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.Line;
import tsume.engine.shisen.solver.Reason;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;
import tsume.web.Json;
import tsume.web.NotesView;
import tsume.web.Screen;

/** The solver page. It keeps no state, and runs in the coach's worker. */
public final class SolverScreen implements Screen {
    /** Tells this screen's commands from the coach's. */
    public static final String PREFIX = "solver.";

    private static final int FIRST_SECONDS = 15;
    private static final int MOST_SECONDS = 240;
    /** The search repeats itself exactly, so only a longer try can get further. */
    private static final int LONGER = 4;

    private final DoubleSupplier clockMillis;

    public SolverScreen(DoubleSupplier clockMillis) {
        this.clockMillis = clockMillis;
    }

    @Override
    public Json handle(String command, Params params) {
        String text = params.get("tiles");
        Notes notes = new Notes();
        Drawing drawing = text.trim().isEmpty() ? Drawing.BLANK : new Drawing(NamedBoard.parse(text, notes));
        return switch (command) {
            case PREFIX + "read" -> read(drawing, text).put("notes", NotesView.of(notes));
            case PREFIX + "edit" -> edit(drawing, params, notes);
            case PREFIX + "solve" -> solve(drawing.named(), params).put("names", ownNames(drawing.named()));
            default -> throw Screen.unknown(command);
        };
    }

    private static Json read(Drawing drawing, String text) {
        String inLines = text.replace('/', '\n');
        boolean joined = text.indexOf('\n') < 0 && drawing.isWrittenBy(inLines);
        return BoardView.of(drawing.named().board())
                .put("names", ownNames(drawing.named()))
                .put("palette", palette(drawing.named()))
                .put("inLines", joined ? inLines : text)
                .put("maxWidth", Size.MAX_WIDTH)
                .put("maxHeight", Size.MAX_HEIGHT);
    }

    /** Kinds that all go by their numbers are drawn with their faces instead. */
    private static boolean hasOwnNames(NamedBoard named) {
        boolean own = false;
        for (Cell tile : named.board().tiles()) {
            own |= Text.digits(named.nameAt(tile)) != named.board().kind(tile);
        }
        return own;
    }

    private static Json ownNames(NamedBoard named) {
        Json names = new Json();
        boolean own = hasOwnNames(named);
        for (int kind = 1; own && kind <= Board.MAX_KIND; kind++) {
            if (named.names().containsKey(kind)) {
                names.put(Integer.toString(kind), named.names().get(kind));
            }
        }
        return names;
    }

    private static Json palette(NamedBoard named) {
        boolean own = hasOwnNames(named);
        List<String> names = new ArrayList<>();
        for (int kind = 1; kind <= Board.MAX_KIND; kind++) {
            if (named.names().containsKey(kind) || (!own && kind <= Dealer.KINDS)) {
                names.add(named.names().getOrDefault(kind, Integer.toString(kind)));
            }
        }
        names.sort((a, b) -> Text.digits(a) == Text.digits(b) ? a.compareTo(b) : Text.digits(a) - Text.digits(b));
        return new Json().put("names", names).put("own", own);
    }

    private static Json edit(Drawing before, Params params, Notes notes) {
        Size size = before.size();
        Drawing after = switch (params.get("edit")) {
            case "paint" -> before.painted(Cell.parse(params.get("cell")), params.get("name"));
            case "width" -> before.resized(new Size(cells(params, Size.MAX_WIDTH), size.height()));
            case "height" -> before.resized(new Size(size.width(), cells(params, Size.MAX_HEIGHT)));
            case "clear" -> Drawing.blank(size);
            default -> throw Screen.unknown(params.get("edit"));
        };
        if (after.looksLike(before)) {
            return new Json().put("text", params.get("tiles")).put("lossy", false);
        }
        Optional<String> text = after.text();
        boolean lossy = text.isEmpty() || !notes.all().isEmpty();
        return new Json().put("text", text.orElseGet(after::numberedText)).put("lossy", lossy);
    }

    private static int cells(Params params, int most) {
        return Text.number(params.get("cells"), 1, most);
    }

    private Json solve(NamedBoard named, Params params) {
        Gravity gravity = params.isOn("gravity") ? Gravity.ON : Gravity.OFF;
        int seconds = params.has("seconds") ? Text.number(params.get("seconds"), 1, MOST_SECONDS) : FIRST_SECONDS;
        Board board = named.board().settled(gravity);
        if (board.isCleared()) {
            throw new BadInput(Problem.EMPTY_BOARD);
        }
        Verdict verdict = Solver.solve(board, gravity, Deadline.after(seconds * 1000.0, clockMillis));
        Json json = new Json().put("query", BoardView.practiceQuery(board, gravity));
        if (verdict instanceof Verdict.Solvable solvable) {
            return json.put("outcome", "solvable")
                    .put("frames", BoardView.frames(Line.of(board, solvable.moves(), gravity)));
        }
        if (!(verdict instanceof Verdict.Unsolvable unsolvable)) {
            return json.put("outcome", "undecided")
                    .put("seconds", seconds)
                    .put("nextSeconds", Math.min(seconds * LONGER, MOST_SECONDS));
        }
        if (unsolvable.reason() instanceof Reason.OddCount) {
            return json.put("outcome", "odd-count").put("culprits", oddKinds(board));
        }
        if (unsolvable.reason() instanceof Reason.Locked locked) {
            return json.put("outcome", "locked").put("culprits", locked.kinds());
        }
        return json.put("outcome", "exhausted").put("culprits", List.of());
    }

    /** The solver stops at the first, but one mistyped tile makes two kinds odd, and either may be the one to mend. */
    private static List<Integer> oddKinds(Board board) {
        List<Integer> odd = new ArrayList<>();
        for (Cell tile : board.tiles()) {
            Integer kind = board.kind(tile);
            if (!odd.remove(kind)) {
                odd.add(kind);
            }
        }
        odd.sort(Integer::compare);
        return odd;
    }
}
