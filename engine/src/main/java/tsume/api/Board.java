package tsume.api;

import static tsume.api.BadInputException.checking;
import static tsume.api.BadInputException.reading;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tsume.engine.Day;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict.Solvable;
import tsume.engine.shisen.solver.Verdict.Unsolvable;
import tsume.jvm.TimeLimit;

/**
 * A Shisen-Sho position of up to 30x16 cells. Two equal tiles may leave if a path with at most two bends joins them, over
 * empty cells and the border.
 */
public final class Board {
    private final NamedBoard named;

    private Board(NamedBoard named) {
        this.named = named;
    }

    /**
     * The board that the site and the command line deal from this seed, in every release. Their sizes easy, normal and
     * hard are 8x6, 12x7 and 14x8.
     *
     * @throws BadInputException if the size is out of range or has an odd number of cells
     */
    public static Board deal(int width, int height, long seed, Dealer dealer) {
        var dealing = tsume.engine.shisen.Dealer.valueOf(dealer.name());
        return numbered(
                checking(() -> dealing.deal(new Size(width, height), seed).board()));
    }

    /**
     * The site's daily board, which changes at midnight in Korea.
     *
     * @throws BadInputException unless the year has four digits
     */
    public static Board daily(LocalDate date) {
        return numbered(tsume.engine.shisen.Dealer.daily(checking(() -> Day.parse(date.toString()))));
    }

    /**
     * Reads the board notation of the command line, such as {@code A.B.A/B....}: one row a line or rows joined by
     * slashes, with cells packed or set apart, and a dot for an empty one.
     *
     * @throws BadInputException if the text is not one board
     */
    public static Board parse(String text) {
        return parse(text, note -> {});
    }

    /**
     * Like {@link #parse(String)}, and tells what it skipped or how it read something, such as a title or {@code 00}.
     *
     * @param notes takes each note, as one line of English
     * @throws BadInputException if the text is not one board
     */
    public static Board parse(String text, Consumer<String> notes) {
        return new Board(reading(taken -> NamedBoard.parse(text, taken), notes));
    }

    /** This board with tiles that fall into the gaps below them, now and after every move. Any deal may then be lost. */
    public Board withGravity() {
        return new Board(named.under(named.board().rules().with(Slide.DOWN)));
    }

    /** The number of columns. */
    public int width() {
        return named.board().size().width();
    }

    /** The number of rows. */
    public int height() {
        return named.board().size().height();
    }

    /** Each tile's name, from the top left, with {@code "."} for an empty cell. Dealt tiles are named 1 to 36. */
    public List<List<String>> rows() {
        return named.rows();
    }

    /** Whether no tile is left. */
    public boolean isCleared() {
        return named.board().isCleared();
    }

    /** Every legal move, in reading order. */
    public List<Move> moves() {
        return named.board().moves().stream().map(Move::of).toList();
    }

    /**
     * The board without the move's two tiles.
     *
     * @throws BadInputException if the move is not legal
     */
    public Board after(Move move) {
        return new Board(new NamedBoard(checking(() -> named.board().after(move.inEngine())), named.names()));
    }

    /**
     * Finds moves that clear the board, or proves that there are none. The verdict is undecided if the time runs out or
     * the thread is interrupted first. Under gravity, each move names its cells as they stand when it is played.
     */
    public Solution<Move> solve(Duration timeLimit) {
        BooleanSupplier inTime = TimeLimit.start(timeLimit);
        var verdict = Solver.solveWithoutLocks(
                named.board(),
                () -> inTime.getAsBoolean() && !Thread.currentThread().isInterrupted());
        if (verdict instanceof Solvable solvable) {
            return new Solution<>(
                    Verdict.SOLVABLE, solvable.moves().stream().map(Move::of).toList());
        }
        return new Solution<>(verdict instanceof Unsolvable ? Verdict.UNSOLVABLE : Verdict.UNDECIDED, List.of());
    }

    /** Boards are equal if they have the same {@link #rows} and both or neither have gravity. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Board board
                && named.board().rules().equals(board.named.board().rules())
                && rows().equals(board.rows());
    }

    @Override
    public int hashCode() {
        return Objects.hash(rows(), named.board().rules());
    }

    /** One line that {@link #parse(String)} reads, with a number in place of each name: {@code 1,2/2,1}. */
    @Override
    public String toString() {
        return named.board().toString();
    }

    private static Board numbered(tsume.engine.shisen.Board board) {
        return new Board(NamedBoard.numbered(board));
    }
}
