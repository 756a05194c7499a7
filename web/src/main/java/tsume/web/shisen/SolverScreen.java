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
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Legend;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.game.FaceNames;
import tsume.engine.shisen.game.LineOfPlay;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.solver.Reason;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;
import tsume.web.ReaderNote;

/** The solver page. It keeps no state, and runs in the coach's worker. */
@Commands(value = "solver", module = "coach")
public final class SolverScreen {
    private static final int FIRST_SECONDS = 15;
    private static final int MOST_SECONDS = 240;
    /** The search repeats itself exactly, so only a longer try can get further. */
    private static final int LONGER = 4;

    private final DoubleSupplier clockMillis;

    public SolverScreen(DoubleSupplier clockMillis) {
        this.clockMillis = clockMillis;
    }

    public ReadBoard read(Params address) {
        Notes notes = new Notes();
        Drawing drawing = drawing(address, notes);
        String tiles = address.get("tiles");
        String inLines = tiles.replace('/', '\n');
        boolean joined = tiles.indexOf('\n') < 0 && drawing.isWrittenBy(inLines);
        NamedBoard named = drawing.named();
        return new ReadBoard(
                CanvasView.of(drawing, Rules.ofPaths(address)),
                ownNames(named),
                palette(named),
                joined ? inLines : tiles,
                named.likelyWall(),
                ReaderNote.allOf(notes));
    }

    public Edit.Result edit(Params address, Edit edit) {
        Notes notes = new Notes();
        Drawing before = drawing(address, notes);
        Drawing after = edit.applyTo(before, 0);
        if (after.looksLike(before)) {
            return new Edit.Result(address.get("tiles"), Optional.empty(), false);
        }
        Optional<String> text = after.text();
        String wall = text.isPresent()
                ? after.named().nameOf(Board.WALL)
                : Legend.NUMBERED.walls().get(0);
        boolean newWall = !after.named().board().walls().isEmpty()
                && !before.legend().walls().contains(wall);
        return new Edit.Result(
                text.orElseGet(after::numberedText),
                newWall ? Optional.of(wall) : Optional.empty(),
                text.isEmpty() || !notes.all().isEmpty());
    }

    public Solution solve(Params address) {
        NamedBoard named = drawing(address, new Notes()).named();
        int seconds = address.has("seconds") ? Text.number(address.get("seconds"), 1, MOST_SECONDS) : FIRST_SECONDS;
        Board board = named.under(Rules.ofPaths(address)).board();
        if (board.isCleared()) {
            throw new BadInput(Problem.EMPTY_BOARD);
        }
        Verdict verdict = Solver.solve(board, Deadline.after(seconds * 1000.0, clockMillis));
        Solution.About about =
                new Solution.About(Setup.practiceOn(board, FaceNames.of(named)).query(), ownNames(named));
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

    private static Drawing drawing(Params address, Notes notes) {
        return Drawing.read(address.get("tiles"), Legend.of(address), notes);
    }

    /** Faces that all go by their numbers are drawn as the game draws them. */
    private static boolean hasOwnNames(NamedBoard named) {
        boolean own = false;
        for (Cell tile : named.board().tiles()) {
            own |= Text.digits(named.nameAt(tile)) != named.board().face(tile);
        }
        return own;
    }

    private static Map<Integer, String> ownNames(NamedBoard named) {
        Map<Integer, String> names = new LinkedHashMap<>();
        boolean own = hasOwnNames(named);
        for (int face = 1; own && face <= Board.MAX_KIND; face++) {
            if (named.names().containsKey(face)) {
                names.put(face, named.names().get(face));
            }
        }
        return names;
    }

    private static ReadBoard.Palette palette(NamedBoard named) {
        boolean own = hasOwnNames(named);
        List<String> names = new ArrayList<>();
        for (int face = 1; face <= Board.MAX_KIND; face++) {
            if (named.names().containsKey(face) || (!own && face <= Dealer.KINDS)) {
                names.add(named.names().getOrDefault(face, Integer.toString(face)));
            }
        }
        names.sort((a, b) -> Text.digits(a) == Text.digits(b) ? a.compareTo(b) : Text.digits(a) - Text.digits(b));
        return new ReadBoard.Palette(names, own);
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
