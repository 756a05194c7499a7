package tsume.engine.twist;

import tsume.engine.Notes;
import tsume.engine.Text;

/**
 * The short text form of a flat puzzle: a picture of the goal, then each move as the cells that it carries pieces
 * through, clockwise. Cells are named as in a spreadsheet.
 *
 * <pre>
 * name: wheel
 * goal:
 *   A B
 *   D C
 * W: A1 B1 B2 A2
 * </pre>
 */
public final class FlatFormat {
    /** Keeps the slots within the 255 of a {@code .tws} set. */
    public static final int MAX_SIDE = 15;

    public static final int MAX_RINGS = 64;
    public static final int MAX_NAME_LENGTH = 40;

    private FlatFormat() {}

    /** Throws {@link tsume.engine.BadInput} with the line and the cause. */
    public static Puzzle parse(String text) {
        return parse(text, new Notes());
    }

    public static Puzzle parse(String text, Notes notes) {
        return new FlatReader(notes).read(text);
    }

    /** The one spelling of a puzzle, short enough for a link. */
    public static String write(Puzzle puzzle) {
        Grid grid = puzzle.grid();
        StringBuilder text = new StringBuilder("name: " + puzzle.name() + "\ngoal: ");
        text.append(Text.join("/", puzzle.rows(puzzle.goal()))).append('\n');
        for (Ring ring : puzzle.rings()) {
            text.append(ring.name()).append(':');
            for (int slot : ring.slots()) {
                text.append(' ').append(grid.cellName(grid.cellOfSlot().get(slot)));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
