package tsume.api;

import static tsume.api.BadInputException.checking;
import static tsume.api.BadInputException.reading;

import java.util.List;
import java.util.function.Consumer;
import tsume.engine.Text;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;

/**
 * A flat twist puzzle: pieces on a grid, and rings that turn them. Positions and moves are text, as on the command line.
 * A position is the grid in reading order, such as {@code xGBx........xKRx}. A move is a ring's name, with an apostrophe
 * for anticlockwise.
 */
public final class TwistPuzzle {
    private static final int MOST_POSITIONS = 100_000_000;

    private final Puzzle puzzle;

    private TwistPuzzle(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    /**
     * A built-in puzzle: {@code utsuro}, {@code rings}, {@code torus}, or {@code twiddle-WxH} such as {@code twiddle-3x3}.
     *
     * @throws BadInputException for any other name
     */
    public static TwistPuzzle named(String name) {
        return new TwistPuzzle(checking(() -> Puzzles.named(name)));
    }

    /**
     * Reads the flat format: a picture of the goal, then each ring's cells, clockwise.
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
        return new TwistPuzzle(reading(taken -> FlatFormat.parse(definition, taken), notes));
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

    /** The name that the definition gives. */
    public String name() {
        return puzzle.name();
    }

    /** The solved position. */
    public String goal() {
        return puzzle.format(puzzle.goal());
    }

    /** Every move that the metric allows. */
    public List<String> moves(Metric metric) {
        return names(puzzle.turns(metric.inEngine()));
    }

    /**
     * The position to which these moves, of any metric, lead.
     *
     * @throws BadInputException if the position or a move is not one of this puzzle's
     */
    public String after(String position, List<String> moves) {
        return checking(() -> {
            Position reached = puzzle.parsePosition(position);
            for (String move : moves) {
                reached = reached.after(puzzle.parseTurn(move, Metric.HALF.inEngine()));
            }
            return puzzle.format(reached);
        });
    }

    /**
     * Finds every position that can be solved, on the caller's thread. Keep the result to solve positions with it.
     *
     * @param maxPositions from 1 to 100,000,000. Each position takes a byte for each slot, and up to 40 more
     * @throws BadInputException if the puzzle has more positions than that
     */
    public Census census(Metric metric, int maxPositions) {
        int limit = checking(() -> Text.number(Integer.toString(maxPositions), 1, MOST_POSITIONS));
        return new Census(Distances.search(puzzle, metric.inEngine(), limit)
                .orElseThrow(() -> new BadInputException("'" + name() + "' has more than " + limit
                        + " positions; allow more, or count them with 'tsume twist census'")));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TwistPuzzle twist && puzzle.plain().equals(twist.puzzle.plain());
    }

    @Override
    public int hashCode() {
        return puzzle.plain().hashCode();
    }

    /** The definition, which {@link #parse(String)} reads. */
    @Override
    public String toString() {
        return FlatFormat.write(puzzle);
    }

    static List<String> names(List<Turn> turns) {
        return turns.stream().map(Turn::toString).toList();
    }
}
