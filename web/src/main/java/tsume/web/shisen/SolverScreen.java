package tsume.web.shisen;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import tsume.codegen.Commands;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;
import tsume.engine.shisen.game.LineOfPlay;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.solver.Reason;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;
import tsume.web.ReaderNote;

/** The solver page. It keeps no state, and runs in the coach's worker. */
@Commands(value = "solver", module = "coach")
public final class SolverScreen {
    record Typed(String tiles) {}

    record Edit(Tool edit, Optional<Cell> cell, Optional<String> name, Optional<String> cells) {}

    enum Tool {
        PAINT,
        WIDTH,
        HEIGHT,
        CLEAR
    }

    /** {@code lossy} is whether the text may lack something of the old one: a name, or what the reader had a note about. */
    record Edited(String text, boolean lossy) {}

    /** {@code seconds} comes from the address. */
    record Search(boolean gravity, Optional<String> seconds) {}

    private static final int FIRST_SECONDS = 15;
    private static final int MOST_SECONDS = 240;
    /** The search repeats itself exactly, so only a longer try can get further. */
    private static final int LONGER = 4;

    private final DoubleSupplier clockMillis;

    public SolverScreen(DoubleSupplier clockMillis) {
        this.clockMillis = clockMillis;
    }

    public ReadBoard read(Typed typed) {
        Notes notes = new Notes();
        Drawing drawing = drawing(typed, notes);
        String inLines = typed.tiles().replace('/', '\n');
        boolean joined = typed.tiles().indexOf('\n') < 0 && drawing.isWrittenBy(inLines);
        NamedBoard named = drawing.named();
        return new ReadBoard(
                BoardView.of(named.board()),
                ownNames(named),
                palette(named),
                joined ? inLines : typed.tiles(),
                Size.MAX_WIDTH,
                Size.MAX_HEIGHT,
                ReaderNote.allOf(notes));
    }

    public Edited edit(Typed typed, Edit edit) {
        Notes notes = new Notes();
        Drawing before = drawing(typed, notes);
        Size size = before.size();
        Drawing after = switch (edit.edit()) {
            case PAINT -> before.painted(edit.cell().orElseThrow(), edit.name().orElse(""));
            case WIDTH -> before.resized(new Size(cells(edit, Size.MAX_WIDTH), size.height()));
            case HEIGHT -> before.resized(new Size(size.width(), cells(edit, Size.MAX_HEIGHT)));
            case CLEAR -> Drawing.blank(size);
        };
        if (after.looksLike(before)) {
            return new Edited(typed.tiles(), false);
        }
        Optional<String> text = after.text();
        return new Edited(
                text.orElseGet(after::numberedText),
                text.isEmpty() || !notes.all().isEmpty());
    }

    public Solution solve(Typed typed, Search search) {
        NamedBoard named = drawing(typed, new Notes()).named();
        Rules rules = Rules.STANDARD.with(search.gravity() ? Slide.DOWN : Slide.NONE);
        int seconds =
                search.seconds().map(text -> Text.number(text, 1, MOST_SECONDS)).orElse(FIRST_SECONDS);
        Board board = named.board().under(rules);
        if (board.isCleared()) {
            throw new BadInput(Problem.EMPTY_BOARD);
        }
        Verdict verdict = Solver.solve(board, Deadline.after(seconds * 1000.0, clockMillis));
        Solution.About about = new Solution.About(Setup.practiceOn(board).query(), ownNames(named));
        if (verdict instanceof Verdict.Solvable solvable) {
            return new Solution.Solvable(about, Frame.allOf(LineOfPlay.of(board, solvable.moves())));
        }
        if (!(verdict instanceof Verdict.Unsolvable unsolvable)) {
            return new Solution.Undecided(about, seconds, Math.min(seconds * LONGER, MOST_SECONDS));
        }
        if (unsolvable.reason() instanceof Reason.OddCount) {
            return new Solution.Unsolvable(Solution.Cause.ODD_COUNT, about, oddKinds(board));
        }
        return unsolvable.reason() instanceof Reason.Locked locked
                ? new Solution.Unsolvable(Solution.Cause.LOCKED, about, locked.kinds())
                : new Solution.Unsolvable(Solution.Cause.EXHAUSTED, about, List.of());
    }

    private static Drawing drawing(Typed typed, Notes notes) {
        return typed.tiles().trim().isEmpty() ? Drawing.BLANK : new Drawing(NamedBoard.parse(typed.tiles(), notes));
    }

    /** Kinds that all go by their numbers are drawn with their faces instead. */
    private static boolean hasOwnNames(NamedBoard named) {
        boolean own = false;
        for (Cell tile : named.board().tiles()) {
            own |= Text.digits(named.nameAt(tile)) != named.board().kind(tile);
        }
        return own;
    }

    private static Map<Integer, String> ownNames(NamedBoard named) {
        Map<Integer, String> names = new LinkedHashMap<>();
        boolean own = hasOwnNames(named);
        for (int kind = 1; own && kind <= Board.MAX_KIND; kind++) {
            if (named.names().containsKey(kind)) {
                names.put(kind, named.names().get(kind));
            }
        }
        return names;
    }

    private static ReadBoard.Palette palette(NamedBoard named) {
        boolean own = hasOwnNames(named);
        List<String> names = new ArrayList<>();
        for (int kind = 1; kind <= Board.MAX_KIND; kind++) {
            if (named.names().containsKey(kind) || (!own && kind <= Dealer.KINDS)) {
                names.add(named.names().getOrDefault(kind, Integer.toString(kind)));
            }
        }
        names.sort((a, b) -> Text.digits(a) == Text.digits(b) ? a.compareTo(b) : Text.digits(a) - Text.digits(b));
        return new ReadBoard.Palette(names, own);
    }

    private static int cells(Edit edit, int most) {
        return Text.number(edit.cells().orElse(""), 1, most);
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
