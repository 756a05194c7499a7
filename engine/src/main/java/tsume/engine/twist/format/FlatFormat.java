package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;
import tsume.engine.twist.model.Extras;
import tsume.engine.twist.model.Geometry;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Look;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Picture;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Sampler;

/**
 * The short text form of a flat puzzle: a picture of the goal, then each move as the cells that it carries pieces
 * through, clockwise. Cells are named as in a spreadsheet. {@link OptionalLine}s may follow.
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
        StringBuilder text = new StringBuilder(nameLine("name", puzzle.name()) + "goal: ");
        text.append(Text.join("/", puzzle.picture().rows(puzzle.goal()))).append('\n');
        for (Move move : puzzle.moves()) {
            text.append(move.name()).append(':');
            for (List<Integer> cycle : move.cycles()) {
                List<String> cells = new ArrayList<>();
                cycle.forEach(slot -> cells.add(grid.cellName(grid.cellOfSlot().get(slot))));
                text.append(
                        move.cycles().size() == 1 ? " " + Text.join(" ", cells) : " (" + Text.join(" ", cells) + ")");
            }
            text.append('\n');
        }
        writePicture(puzzle.picture(), text);
        writeExtras(puzzle, text);
        return text.toString();
    }

    private static void writePicture(Picture picture, StringBuilder text) {
        Geometry geometry = picture.geometry();
        boolean spaced = geometry.across() != Geometry.PLAIN.across() || geometry.down() != Geometry.PLAIN.down();
        text.append(line("discs", geometry.discs() ? "yes" : ""))
                .append(line("tilt", geometry.tilted() ? "45" : ""))
                .append(line("spacing", spaced ? geometry.across() + " " + geometry.down() : ""));
        for (Look look : picture.looks()) {
            String piece = picture.label(look.piece());
            text.append(line("colour " + piece, look.colour()))
                    .append(line(
                            "symbol " + piece, look.symbol().map(Text::keyword).orElse("")))
                    .append(line("alias " + piece, Text.join(" ", look.aliases())));
        }
    }

    private static void writeExtras(Puzzle puzzle, StringBuilder text) {
        Extras extras = puzzle.extras();
        extras.titles().forEach((language, title) -> text.append(nameLine("title " + language, title)));
        text.append(line("waypoint", extras.waypoint().map(puzzle::format).orElse("")));
        int usual = extras.methods().indexOf(extras.usualMethod().orElse(""));
        for (int i = 0; i < extras.methods().size(); i++) {
            text.append(line(
                    i == usual ? "usual method" : "method", extras.methods().get(i)));
        }
        List<String> keys = new ArrayList<>();
        extras.keys().forEach(key -> keys.add(key.turn() + " " + key.key()));
        text.append(line("course", extras.shortcuts() == 0 ? "" : Integer.toString(extras.shortcuts())))
                .append(line("keys", Text.join(", ", keys)))
                .append(line("order", extras.sampler() == Sampler.OUTWARD ? "" : Text.keyword(extras.sampler())))
                .append(line("stored as", extras.storedAs().orElse("")));
    }

    private static String nameLine(String key, String name) {
        String line = key + ": " + name;
        boolean readsBack =
                new TypedLine(1, line).valueAsTypedIn(line, KEY_MARKS).equals(name);
        return line(key, readsBack ? name : TypedLine.quoted(name));
    }

    /** None for an empty value. */
    private static String line(String key, String value) {
        return value.isEmpty() ? "" : key + ": " + value + "\n";
    }
}
