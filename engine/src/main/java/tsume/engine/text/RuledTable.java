package tsume.engine.text;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Text;

/** Rewrites a table drawn with bars and rules, such as Markdown's, as plain lines. */
public final class RuledTable {
    private static final String BARS = "|│┃║";
    private static final String RULES = "-=+: ─━═┌┬┐├┼┤└┴┘╒╤╕╞╪╡╘╧╛" + BARS;

    private RuledTable() {}

    /** Text that has no such table comes back as it is. */
    public static List<TypedLine> in(List<TypedLine> lines, Notes notes) {
        int top = lines.size();
        while (top > 0 && (lines.get(top - 1).cut(BARS).size() > 1 || isRule(lines.get(top - 1), false))) {
            top--;
        }
        List<TypedLine> rows = new ArrayList<>(lines.subList(top, lines.size()));
        boolean headed = rows.size() > 2 && isRule(rows.get(1), true);
        if (headed) {
            rows.remove(1);
        }
        rows.removeIf(row -> isRule(row, false));
        boolean framed = !rows.isEmpty();
        for (TypedLine row : rows) {
            framed &= BARS.indexOf(row.text().trim().charAt(0)) >= 0
                    && row.cut(BARS).size() > 2;
        }
        // A bar can name a tile too.
        if (!framed && (rows.size() < 2 || (!headed && top > 0))) {
            return lines;
        }
        notes.add(Note.Kind.TABLE, lines.get(top).number());
        List<TypedLine> plain = new ArrayList<>(lines.subList(0, top));
        for (TypedLine row : rows) {
            boolean commented = Text.split(row.comment(), BARS).size() == 1
                    && !row.comment().isEmpty();
            if (framed && commented) {
                notes.add(Note.Kind.COMMENT, row.number(), row.comment());
            }
            List<String> cells = (framed && commented ? row.uncommented() : row).split(BARS);
            if (framed) {
                cells = cells.subList(
                        1, cells.size() - (cells.get(cells.size() - 1).isEmpty() ? 1 : 0));
            }
            boolean header = row.equals(rows.get(0));
            if (headed && header && Text.join("", cells).isEmpty()) {
                notes.add(Note.Kind.HEADER, row.number());
                continue;
            }
            // Only a spreadsheet has unused cells. An empty corner stays, as the sign of labels.
            for (int x = header ? 1 : 0; x < cells.size(); x++) {
                cells.set(x, cells.get(x).isEmpty() ? "." : cells.get(x));
            }
            plain.add(TypedLine.ofFields(row.number(), cells));
        }
        return plain;
    }

    /** One or two dashes are also an empty cell, so they make a rule only where Markdown has one. */
    private static boolean isRule(TypedLine line, boolean underHeader) {
        String text = line.text();
        return Text.words(text, RULES).isEmpty()
                && (text.contains("---")
                        || Text.split(text, underHeader ? "-─━═" : "+=─━═").size() > 2);
    }
}
