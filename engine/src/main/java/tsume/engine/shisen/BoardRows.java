package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;

/** The strict parser: every line is a row, and all are cut into cells in the one style that they share. */
final class BoardRows {
    enum Style {
        PACKED,
        SPACED,
        FIELDS
    }

    final List<TypedLine> rows = new ArrayList<>();
    final List<List<String>> cells = new ArrayList<>();
    final Style style;
    final Legend legend;

    /** Whether the rows lay whole in the cells of one spreadsheet column. */
    boolean unwrapped;

    /** Whether {@link BoardLabels} took labels away. */
    boolean labelled;

    BoardRows(List<TypedLine> lines, Legend legend) {
        this.legend = legend;
        lines.forEach(line -> rows.addAll(line.rows()));
        // A spreadsheet saves the unused rows below a table, and the unused columns beside it, as bare separators.
        while (!rows.isEmpty() && rows.get(rows.size() - 1).isBare()) {
            rows.remove(rows.size() - 1);
        }
        style = chooseStyle();
        int used = 0;
        for (TypedLine row : rows) {
            List<String> cut = cut(row);
            cells.add(cut);
            for (int x = used; x < cut.size(); x++) {
                used = cut.get(x).isEmpty() ? used : x + 1;
            }
        }
        for (List<String> row : cells) {
            row.subList(Math.min(used, row.size()), row.size()).clear();
        }
    }

    List<String> cut(TypedLine row) {
        return switch (style) {
            case PACKED -> legend.unpack(row.text().trim());
            case SPACED -> row.tokens();
            case FIELDS -> row.text().indexOf('"') < 0 ? withSpacedCellsApart(row.fields()) : row.fields();
        };
    }

    /** The {@link Legend#meaning} of each cell. */
    List<String> meanings(List<String> row) {
        List<String> meanings = new ArrayList<>(row);
        meanings.replaceAll(legend::meaning);
        return meanings;
    }

    /** The tiles among some cells, with one name for those that match. */
    List<String> tilesOf(List<List<String>> some) {
        return TileNames.of(List.of(meanings(TileNames.of(some))));
    }

    /** The commonest, so that a message blames the row that is out of line. */
    int width() {
        Map<Integer, Integer> rowsOfWidth = new HashMap<>();
        int commonest = 0;
        for (List<String> row : cells) {
            int rowsSoFar = rowsOfWidth.merge(row.size(), 1, Integer::sum);
            commonest = rowsSoFar > rowsOfWidth.getOrDefault(commonest, 0) ? row.size() : commonest;
        }
        return commonest;
    }

    List<List<String>> checked() {
        for (int y = 0; y < cells.size(); y++) {
            for (String name : cells.get(y)) {
                TileNames.check(rows.get(y).number(), legend.marks(name) ? "." : name);
            }
        }
        int width = width();
        for (int y = 0; y < cells.size(); y++) {
            TypedLine row = rows.get(y);
            int length = cells.get(y).size();
            if (length != width) {
                throw new BadInput(
                        Problem.RAGGED_ROW, row.number(), y + 1, row.text().trim(), length, width);
            }
            if (style == Style.FIELDS && mixesSeparators(row)) {
                throw new BadInput(
                        Problem.MIXED_SEPARATORS, row.number(), row.text().trim());
            }
        }
        return cells;
    }

    /** {@code 1,0;2,0} may be two decimals or two rows, and {@code 1 2;2 1} is seldom one row. */
    private boolean mixesSeparators(TypedLine row) {
        boolean commas = separates(row, ",");
        boolean semicolons = separates(row, ";");
        boolean blanks = separates(row, "\t") || cut(row).size() > row.fields().size();
        return (commas && semicolons) || ((commas || semicolons) && blanks);
    }

    private static boolean separates(TypedLine row, String separator) {
        List<String> pieces = row.cut(separator);
        pieces.removeIf(piece -> Text.words(piece, " \t,;").isEmpty());
        return pieces.size() > 1;
    }

    private Style chooseStyle() {
        boolean spreadsheet = false;
        for (TypedLine row : rows) {
            spreadsheet |= row.fields().size() > 1
                    || (row.text().trim().startsWith("\"") && row.tokens().size() == 1);
        }
        if (spreadsheet && !unwrapWholeRows()) {
            return Style.FIELDS;
        }
        boolean spaced = false;
        for (TypedLine row : rows) {
            if (row.fields().size() > 1) {
                return Style.FIELDS;
            }
            spaced |= row.text().trim().indexOf(' ') >= 0;
        }
        return spaced ? Style.SPACED : Style.PACKED;
    }

    /** Text that was pasted into a spreadsheet, or indented with tabs, has a whole row in each cell of one column. */
    private boolean unwrapWholeRows() {
        List<TypedLine> whole = new ArrayList<>();
        int column = -1;
        boolean loneTiles = true;
        for (TypedLine row : rows) {
            List<String> fields = row.fields();
            for (int x = 0; x < fields.size(); x++) {
                if (!fields.get(x).isEmpty()) {
                    if (column >= 0 && column != x) {
                        return false;
                    }
                    column = x;
                    loneTiles &= TileNames.isPlainlyOneCell(fields.get(x)) || legend.marks(fields.get(x));
                    whole.addAll(new TypedLine(row.number(), fields.get(x)).rows());
                }
            }
        }
        unwrapped = !loneTiles;
        if (unwrapped) {
            rows.clear();
            rows.addAll(whole);
        }
        return unwrapped;
    }

    /** Columns may be aligned with a mix of tabs and spaces. {@code red dragon} is still one name. */
    private List<String> withSpacedCellsApart(List<String> fields) {
        List<String> row = new ArrayList<>();
        for (String field : fields) {
            List<String> words = Text.words(field);
            boolean apart = words.size() > 1;
            for (String word : words) {
                apart &= TileNames.isPlainlyOneCell(word) || Text.value(word) >= 0 || legend.marks(word);
            }
            row.addAll(apart ? words : List.of(field));
        }
        return row;
    }
}
