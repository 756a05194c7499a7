package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.typed.Symbols;
import tsume.engine.typed.TypedLine;

/** Lines taken as the rows of a board, and cut into cells in the one style that they share. */
final class WrittenRows {
    private enum Style {
        PACKED,
        SPACED,
        FIELDS
    }

    private final List<TypedLine> rows = new ArrayList<>();
    private final List<List<String>> cells = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final int width;
    private Style style = Style.PACKED;

    WrittenRows(List<TypedLine> lines) {
        lines.forEach(line -> rows.addAll(line.rows()));
        // A spreadsheet saves the unused rows below a table, and the unused columns beside it, as bare separators.
        while (!rows.isEmpty() && rows.get(rows.size() - 1).isBare()) {
            rows.remove(rows.size() - 1);
        }
        chooseStyle();
        for (TypedLine row : rows) {
            boolean unquotedFields = style == Style.FIELDS && row.text().indexOf('"') < 0;
            cells.add(unquotedFields ? withSpacedCellsApart(cut(row)) : cut(row));
        }
        dropUnusedColumns();
        if (isLabelled()) {
            rows.remove(0);
            cells.remove(0);
            cells.forEach(row -> row.remove(0));
        }
        cells.forEach(row -> row.forEach(cell -> counts.merge(cell, 1, Integer::sum)));
        NamedBoard.EMPTY_CELLS.forEach(counts::remove);
        width = commonestWidth();
    }

    /** The cells of a row in this style. */
    List<String> cut(TypedLine row) {
        return switch (style) {
            case PACKED -> Symbols.of(row.text().trim());
            case SPACED -> row.tokens();
            case FIELDS -> row.fields();
        };
    }

    boolean isPacked() {
        return style == Style.PACKED;
    }

    int height() {
        return rows.size();
    }

    int width() {
        return width;
    }

    /** A message then blames the row that is out of line. */
    private int commonestWidth() {
        Map<Integer, Integer> rowsOfWidth = new HashMap<>();
        int commonest = 0;
        for (List<String> row : cells) {
            int rowsSoFar = rowsOfWidth.merge(row.size(), 1, Integer::sum);
            commonest = rowsSoFar > rowsOfWidth.getOrDefault(commonest, 0) ? row.size() : commonest;
        }
        return commonest;
    }

    boolean has(String name) {
        return counts.containsKey(name);
    }

    /** In no fixed order. */
    Iterable<String> names() {
        return counts.keySet();
    }

    boolean isPaired() {
        boolean paired = true;
        for (int count : counts.values()) {
            paired &= count % 2 == 0;
        }
        return paired;
    }

    List<List<String>> checked() {
        for (int y = 0; y < cells.size(); y++) {
            TypedLine row = rows.get(y);
            if (cells.get(y).size() != width) {
                throw new BadInput(
                        Problem.RAGGED_ROW,
                        row.number(),
                        y + 1,
                        row.text().trim(),
                        cells.get(y).size(),
                        width);
            }
        }
        for (int y = 0; y < cells.size(); y++) {
            for (String name : cells.get(y)) {
                if (name.length() > NamedBoard.MAX_NAME_LENGTH) {
                    throw new BadInput(Problem.LONG_NAME, rows.get(y).number(), name, NamedBoard.MAX_NAME_LENGTH);
                }
            }
        }
        return cells;
    }

    private void chooseStyle() {
        boolean spreadsheet = false;
        for (TypedLine row : rows) {
            spreadsheet |= row.fields().size() > 1
                    || (row.text().trim().startsWith("\"") && row.tokens().size() == 1);
        }
        if (spreadsheet && !unwrapWholeRows()) {
            style = Style.FIELDS;
            return;
        }
        for (TypedLine row : rows) {
            style = row.text().trim().indexOf(' ') >= 0 ? Style.SPACED : style;
        }
    }

    /** Text that was pasted into a spreadsheet, or indented with tabs, has a whole row in each cell of one column. */
    private boolean unwrapWholeRows() {
        List<TypedLine> unwrapped = new ArrayList<>();
        int column = -1;
        boolean loneTiles = true;
        for (TypedLine row : rows) {
            List<String> fields = row.fields();
            for (int x = 0; x < fields.size(); x++) {
                String field = fields.get(x);
                if (!field.isEmpty()) {
                    if (column >= 0 && column != x) {
                        return false;
                    }
                    column = x;
                    loneTiles &= isPlainlyOneCell(field);
                    unwrapped.addAll(new TypedLine(row.number(), field).rows());
                }
            }
        }
        if (!loneTiles) {
            rows.clear();
            rows.addAll(unwrapped);
        }
        return !loneTiles;
    }

    private void dropUnusedColumns() {
        int used = 0;
        for (List<String> row : cells) {
            for (int x = used; x < row.size(); x++) {
                used = row.get(x).isEmpty() ? used : x + 1;
            }
        }
        for (List<String> row : cells) {
            while (row.size() > used) {
                row.remove(row.size() - 1);
            }
        }
    }

    /** Columns may be aligned with a mix of tabs and spaces. {@code red dragon} is still one name. */
    private static List<String> withSpacedCellsApart(List<String> fields) {
        List<String> row = new ArrayList<>();
        for (String field : fields) {
            List<String> words = Text.words(field);
            boolean apart = words.size() > 1;
            for (String word : words) {
                apart &= isPlainlyOneCell(word);
            }
            row.addAll(apart ? words : List.of(field));
        }
        return row;
    }

    private static boolean isPlainlyOneCell(String text) {
        return Symbols.of(text).size() == 1 || NamedBoard.isKindNumberOrEmpty(text);
    }

    /** Whether column letters stand above the board and row numbers beside it, as the command line prints them. */
    private boolean isLabelled() {
        if (cells.size() < 2 || style == Style.PACKED) {
            return false;
        }
        List<String> header = cells.get(0);
        int columns = cells.get(1).size() - 1;
        boolean corner = header.size() > 2 && List.of("", "#").contains(header.get(0));
        boolean labelled = columns > 0 && header.size() == columns + (corner ? 1 : 0);
        for (int column = 1; column <= columns && labelled; column++) {
            labelled = header.get(corner ? column : column - 1).equalsIgnoreCase(Cell.columnName(column));
        }
        for (int y = 1; y < cells.size() && labelled; y++) {
            labelled = cells.get(y).indexOf(Integer.toString(y)) == 0;
        }
        return labelled;
    }
}
