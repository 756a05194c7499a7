package tsume.api;

import static tsume.api.BadInputException.checking;
import static tsume.api.BadInputException.reading;

import java.util.List;
import java.util.function.Consumer;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.MoveNames;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.format.tws.Cube;
import tsume.engine.twist.format.tws.Scrambles;
import tsume.engine.twist.format.tws.Subpuzzles;
import tsume.engine.twist.format.tws.TwsReader;
import tsume.engine.twist.format.tws.TwsWriter;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.solve.SearchTurns;
import tsume.engine.twist.table.Distances;

/**
 * A twist puzzle: a flat one, with pieces on a grid and rings that turn them, or any that a {@code .tws} file defines.
 * Positions and moves are text, as on the command line.
 *
 * <p>A flat position is the grid in reading order, such as {@code xGBx........xKRx}. Any other lists each set's pieces and
 * orientations, such as {@code 3 0 1 2 4 5 6/0 0 0 0 0 0 0}, or is a scramble, such as {@code (R U)3}. A move is a name,
 * with a count for several steps and an apostrophe for anticlockwise.
 */
public final class TwistPuzzle {
    private static final int MOST_POSITIONS = 100_000_000;

    private final Puzzle puzzle;

    private TwistPuzzle(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    /**
     * A built-in puzzle: {@code utsuro}, {@code rings}, {@code torus}, {@code cube-2x2x2}, or {@code twiddle-WxH} such as
     * {@code twiddle-3x3}.
     *
     * @throws BadInputException for any other name
     */
    public static TwistPuzzle named(String name) {
        if (Cube.isName(name)) {
            return new TwistPuzzle(Cube.puzzle());
        }
        return new TwistPuzzle(checking(() -> {
            if (!Puzzles.isName(name)) {
                throw new BadInput(Problem.BAD_CHOICE, name, Text.join(", ", Puzzles.names()) + ", " + Cube.NAME);
            }
            return Puzzles.named(name);
        }));
    }

    /**
     * Reads twsearch's {@code .tws} format, or the flat one: a picture of the goal, then each ring's cells, clockwise.
     *
     * <pre>
     * name: wheel
     * goal:
     *   A B
     *   D C
     * W: A1 B1 B2 A2
     * </pre>
     *
     * @throws BadInputException with the line and the cause
     */
    public static TwistPuzzle parse(String definition) {
        return parse(definition, note -> {});
    }

    /**
     * Like {@link #parse(String)}, and tells what it skipped or how it read something.
     *
     * @param notes takes each note, as one line of English
     * @throws BadInputException with the line and the cause
     */
    public static TwistPuzzle parse(String definition, Consumer<String> notes) {
        return new TwistPuzzle(reading(
                taken -> TwsReader.recognises(definition)
                        ? TwsReader.read(definition, "puzzle", taken)
                        : FlatFormat.parse(definition, taken),
                notes));
    }

    /**
     * A typed position in its plain form. Every method that takes a position reads it so, but only this one tells what it
     * skipped, such as a title.
     *
     * @param notes takes each note, as one line of English
     * @throws BadInputException if the text is not an arrangement of this puzzle's pieces
     */
    public String position(String text, Consumer<String> notes) {
        return puzzle.format(reading(taken -> puzzle.parsePosition(text, taken), notes));
    }

    /**
     * The position that a scramble makes of the goal. It may have groups, turns without spaces and comments, as in
     * {@code F (RUR'U')3 F' // note}.
     *
     * @param notes takes each note, as one line of English
     * @throws BadInputException if the text has no reading or two, or a turn ends in an illegal position
     */
    public String scrambled(String scramble, Consumer<String> notes) {
        return puzzle.format(reading(taken -> new Scrambles(puzzle).afterMoves(scramble, taken), notes));
    }

    /** The name that the definition gives. */
    public String name() {
        return puzzle.name();
    }

    /** The solved position. */
    public String goal() {
        return puzzle.format(puzzle.goal());
    }

    /** The names of a {@code .tws} puzzle's sets of pieces. A flat puzzle has none. */
    public List<String> sets() {
        return puzzle.isFlat()
                ? List.of()
                : puzzle.sets().stream().map(PieceSet::name).toList();
    }

    /**
     * This puzzle with only some moves and their repeats, such as {@code U}, {@code R} and {@code F2}. Positions and
     * scrambles may still use the others.
     *
     * @throws BadInputException if there is no move, or one is unknown or listed twice
     */
    public TwistPuzzle withOnlyMoves(List<String> moves) {
        return new TwistPuzzle(checking(() -> Subpuzzles.withMoves(rules(), turns(moves))));
    }

    /**
     * This puzzle with one of its {@link #sets} left out of the goal. Positions may still name that set's pieces.
     *
     * @throws BadInputException if there is no such set, or the definition has {@code Illegal} lines for it
     */
    public TwistPuzzle ignoring(String set) {
        return new TwistPuzzle(checking(() -> Subpuzzles.ignoring(puzzle, set)));
    }

    /**
     * Like {@link #ignoring}, but the set's pieces must still be on their slots.
     *
     * @throws BadInputException if there is no such set
     */
    public TwistPuzzle ignoringTwists(String set) {
        return new TwistPuzzle(checking(() -> Subpuzzles.ignoringTwists(puzzle, set)));
    }

    /**
     * Like {@link #ignoring}, but the set's orientations still matter.
     *
     * @throws BadInputException if there is no such set, or the definition has {@code Illegal} lines for it
     */
    public TwistPuzzle ignoringOrder(String set) {
        return new TwistPuzzle(checking(() -> Subpuzzles.ignoringOrder(puzzle, set)));
    }

    /** Every move that the metric allows. */
    public List<String> moves(Metric metric) {
        return names(puzzle.turns(metric.inEngine())).stream().distinct().toList();
    }

    /**
     * The position to which these moves, of any metric, lead.
     *
     * @throws BadInputException if the position or a move is not one of this puzzle's, or a move ends in an illegal
     *     position
     */
    public String after(String position, List<String> moves) {
        return checking(() -> puzzle.format(new Scrambles(puzzle).after(puzzle.parsePosition(position), turns(moves))));
    }

    /**
     * A solver that may use every core and half of Java's heap.
     *
     * @throws BadInputException if the metric has more than 1,000 moves
     */
    public TwistSolver solver(Metric metric) {
        return solver(metric, Math.max(1, TwistSolver.heapMegabytes() / 2), TwistSolver.cores());
    }

    /**
     * A solver with limits of its own.
     *
     * @param megabytes the most that its tables may take, from 1 to the size of Java's heap. Leave room for the rest of
     *     the program
     * @param threads from 1 to 1,024, the caller's included. No more are used than there are cores
     * @throws BadInputException if a limit is out of range, or the metric has more than 1,000 moves
     */
    public TwistSolver solver(Metric metric, int megabytes, int threads) {
        return new TwistSolver(searchable(metric), metric, megabytes, threads);
    }

    /**
     * A source of uniformly random positions, whose scrambles use the metric's moves.
     *
     * @throws BadInputException if the puzzle is too large to draw from uniformly
     */
    public Scrambler scrambler(Metric metric) {
        return new Scrambler(searchable(metric), metric);
    }

    /**
     * Finds every position that can be solved, on the caller's thread. Keep the result to solve positions with it.
     *
     * @param maxPositions from 1 to 100,000,000. Each position takes a byte for each slot, and up to 40 more. In a
     *     {@code .tws} puzzle it takes up to two for each orientation of each slot
     * @throws BadInputException if the puzzle has more positions than that, or has {@code Illegal} lines
     */
    public Census census(Metric metric, int maxPositions) {
        int limit = checking(() -> Text.number(Integer.toString(maxPositions), 1, MOST_POSITIONS));
        if (puzzle.hasIllegalPositions()) {
            throw new BadInputException(
                    "'" + name() + "' has Illegal lines; count its positions with 'tsume twist census'");
        }
        return new Census(Distances.search(puzzle.isFlat() ? puzzle : searchable(metric), metric.inEngine(), limit)
                .orElseThrow(() -> new BadInputException("'" + name() + "' has more than " + limit
                        + " positions; allow more, or count them with 'tsume twist census'")));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TwistPuzzle twist && rules().equals(twist.rules());
    }

    @Override
    public int hashCode() {
        return rules().hashCode();
    }

    /**
     * The definition, which {@link #parse(String)} reads. It lacks aliases, and the moves that {@link #withOnlyMoves} left
     * out. A flat puzzle that has a move such as {@code NW2} but not {@code NW} is written as {@code .tws}.
     */
    @Override
    public String toString() {
        boolean wholeMoves =
                puzzle.moves().stream().allMatch(move -> move.standsFor().isEmpty());
        return puzzle.isFlat() && wholeMoves ? FlatFormat.write(puzzle) : TwsWriter.write(puzzle);
    }

    /** Without a flat puzzle's looks and methods. */
    private Puzzle rules() {
        return puzzle.isFlat() ? puzzle.plain() : puzzle;
    }

    private Puzzle searchable(Metric metric) {
        checking(() -> SearchTurns.of(puzzle, metric.inEngine()));
        return puzzle;
    }

    /** To cubers r and R are different moves, and there is no listener here to tell of a guess. */
    private List<Turn> turns(List<String> moves) {
        MoveNames names = MoveNames.of(puzzle);
        return moves.stream()
                .map(move -> Text.plain(move).trim())
                .map(move -> (puzzle.isFlat() ? names.findInEitherCase(move) : names.find(move))
                        .orElseThrow(() -> new BadInput(
                                Problem.UNKNOWN_TURN,
                                move,
                                puzzle.moves().get(0).name())))
                .toList();
    }

    static List<String> names(List<Turn> turns) {
        return turns.stream().map(Turn::toString).toList();
    }
}
