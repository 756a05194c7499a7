package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.typed.TypedLine;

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

    static final String KEY_MARKS = ":=：＝";

    private FlatFormat() {}

    /** Throws {@link tsume.engine.BadInput} with the line and the cause. */
    public static Puzzle parse(String text) {
        return parse(text, new Notes());
    }

    public static Puzzle parse(String text, Notes notes) {
        return new FlatReader(text, notes).read();
    }

    /** The one spelling of a puzzle, short enough for a link. */
    public static String write(Puzzle puzzle) {
        Grid grid = puzzle.grid();
        String line = "name: " + puzzle.name();
        boolean readsBack =
                new TypedLine(1, line).valueAsTypedIn(line, KEY_MARKS).equals(puzzle.name());
        StringBuilder text = new StringBuilder(readsBack ? line : "name: " + TypedLine.quoted(puzzle.name()));
        text.append("\ngoal: ");
        text.append(Text.join("/", puzzle.rows(puzzle.goal()))).append('\n');
        for (Ring ring : puzzle.rings()) {
            text.append(ring.name()).append(':');
            for (List<Integer> cycle : ring.cycles()) {
                List<String> cells = new ArrayList<>();
                cycle.forEach(slot -> cells.add(grid.cellName(grid.cellOfSlot().get(slot))));
                text.append(
                        ring.cycles().size() == 1 ? " " + Text.join(" ", cells) : " (" + Text.join(" ", cells) + ")");
            }
            text.append('\n');
        }
        return text + (puzzle.sampler() == Sampler.OUTWARD ? "" : "order: alphabetical\n");
    }
}
