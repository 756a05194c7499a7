package tsume.api;

import static tsume.api.BadInputException.checking;
import static tsume.api.BadInputException.reading;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import tsume.engine.Day;
import tsume.engine.Rng;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.levels.Grader;
import tsume.engine.shisen.levels.Level;
import tsume.engine.shisen.levels.LevelFile;
import tsume.engine.shisen.levels.LevelText;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict.Solvable;
import tsume.engine.shisen.solver.Verdict.Unsolvable;
import tsume.jvm.TimeLimit;

/**
 * A Shisen-Sho position of up to 30x16 cells, with its {@link Rules}. Under the standard ones, two equal tiles may leave
 * if a path with at most two bends joins them, over empty cells and the border.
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
        return Layout.of(width, height).deal(seed, dealer);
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
     * slashes, with cells packed or set apart, and a dot for an empty one. It also reads a level file of one level.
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
        return parse(text, Legend.NONE, notes);
    }

    /**
     * Like {@link #parse(String, Consumer)}, for a text with walls, other marks for empty cells, or faces that match.
     *
     * @throws BadInputException if the text is not one board
     */
    public static Board parse(String text, Legend legend, Consumer<String> notes) {
        return new Board(
                reading(taken -> onlyLevel(text).read(legend.options(), taken).board(), notes));
    }

    /**
     * Reads the board of each level of a pack, in order.
     *
     * @throws BadInputException if a level cannot be read, or is a layout with no seed
     */
    public static List<Board> parsePack(String text, Consumer<String> notes) {
        return reading(
                taken -> LevelFile.read(text, taken).stream()
                        .map(level -> new Board(level.board()))
                        .toList(),
                notes);
    }

    /** Its rules. */
    public Rules rules() {
        return new Rules(named.board().rules());
    }

    /** These tiles under other rules, after the slide that comes before the first move. The same faces match. */
    public Board under(Rules rules) {
        return new Board(named.under(rules.inEngine()));
    }

    /** The cells that hold a wall, in reading order. */
    public List<Cell> walls() {
        return named.board().walls().stream().map(Cell::of).toList();
    }

    /**
     * The same tiles dealt again onto the same cells. Unless the dealer is uniform or a kind has an odd number of tiles,
     * the result can be cleared under the board's rules.
     *
     * @throws BadInputException if the walls allow no such deal
     */
    public Board shuffle(long seed, Dealer dealer) {
        return new Board(named.with(checking(
                () -> dealer.inEngine().shuffle(named.board(), new Rng(seed, 0)).board())));
    }

    /** Plays 1,000 random games, always the same ones, and then searches for at most {@code timeLimit}. */
    public Grade grade(Duration timeLimit) {
        Grader grader = new Grader(named.board(), Grader.SEED);
        grader.playUpTo(Grader.GAMES);
        return new Grade(grader.grade(TimeLimit.unlessInterrupted(timeLimit)));
    }

    /** A level file that {@link #parse(String)} reads back, with the names, the walls and the rules. */
    public String toLevelFile(String name) {
        return LevelFile.write(new Level.Fixed(name, named));
    }

    /** This board with tiles that fall into the gaps below them, now and after every move. Any deal may then be lost. */
    public Board withGravity() {
        return under(rules().with(Slide.DOWN));
    }

    /** The number of columns. */
    public int width() {
        return named.board().size().width();
    }

    /** The number of rows. */
    public int height() {
        return named.board().size().height();
    }

    /** Each tile's name, from the top left, with {@code "."} for an empty cell. Dealt tiles are numbered from 1, and a wall has its name or {@code "#"}. */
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
     * the thread is interrupted first. Under a slide, each move names its cells as they stand when it is played.
     */
    public Solution<Move> solve(Duration timeLimit) {
        return solution(Solver.solveWithoutLocks(named.board(), TimeLimit.unlessInterrupted(timeLimit)));
    }

    static Solution<Move> solution(tsume.engine.shisen.solver.Verdict verdict) {
        if (verdict instanceof Solvable solvable) {
            return new Solution<>(
                    Verdict.SOLVABLE, solvable.moves().stream().map(Move::of).toList());
        }
        return new Solution<>(verdict instanceof Unsolvable ? Verdict.UNSOLVABLE : Verdict.UNDECIDED, List.of());
    }

    /** Boards are equal if they have the same {@link #rows} and walls, the same rules, and the same faces match. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Board board
                && named.board().rules().equals(board.named.board().rules())
                && walls().equals(board.walls())
                && rows().equals(board.rows());
    }

    @Override
    public int hashCode() {
        return Objects.hash(rows(), named.board().rules());
    }

    /** One line that {@link #parse(String)} reads, with a number in place of each name: {@code 1,2/2,1}. A wall is {@code x}, which a {@link Legend} must then name. */
    @Override
    public String toString() {
        return named.board().toString();
    }

    static LevelText onlyLevel(String text) {
        List<LevelText> levels = LevelFile.split(text);
        if (levels.size() > 1) {
            throw new BadInputException(
                    "the text holds " + levels.size() + " levels; give one, or use Board.parsePack");
        }
        return levels.get(0);
    }

    static Board numbered(tsume.engine.shisen.Board board) {
        return new Board(NamedBoard.numbered(board));
    }
}
