package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.typed.TypedLine;

/** Finds the cells of positions among titles, comments and a spreadsheet's empty fields. */
final class PositionText {
    private final Grid grid;
    private final PieceNames names;
    private final List<TypedLine> lines = new ArrayList<>();
    private final List<List<String>> cellsOfLine = new ArrayList<>();
    private boolean titled;

    PositionText(Grid grid, PieceNames names, List<TypedLine> typed, Notes notes) {
        this.grid = grid;
        this.names = names;
        int filled = 0;
        int titles = 0;
        for (TypedLine line : typed) {
            if (line.isComment()) {
                titled |= filled == 0;
                continue;
            }
            List<String> cells = names.cellsIn(Text.join(" ", line.words()));
            if (filled == 1 && !cells.isEmpty() && titles < TypedLine.MAX_TITLE_LINES && dropTitle(notes)) {
                titles++;
                filled = 0;
            }
            filled += cells.isEmpty() ? 0 : 1;
            lines.add(line);
            cellsOfLine.add(cells);
        }
    }

    /** In reading order, with a dot for each empty field that stands for a cell. */
    List<String> cells() {
        List<String> cells = new ArrayList<>();
        cellsOfLine.forEach(cells::addAll);
        if (grid.isWhole(cells.size())) {
            return cells;
        }
        List<String> withEmptyFields = spreadsheetCells();
        return withEmptyFields.isEmpty() ? cells : withEmptyFields;
    }

    /** False for the right number of cells in the wrong shape, such as Utsuro as it is drawn, turned by 45 degrees. */
    boolean breaksOnlyBetweenRows() {
        List<Integer> breaks = new ArrayList<>();
        int cells = 0;
        for (TypedLine line : lines) {
            for (String row : Text.split(Text.join(" ", line.words()), "/")) {
                cells += names.cellsIn(row).size();
                breaks.add(cells);
            }
        }
        if (!grid.isWhole(cells)) {
            return true;
        }
        List<Integer> rowEnds = new ArrayList<>(List.of(0));
        int counted = 0;
        for (int cell = 0; cell < grid.cells(); cell++) {
            counted += cells == grid.cells() || grid.slotAt(cell) >= 0 ? 1 : 0;
            if ((cell + 1) % grid.width() == 0) {
                rowEnds.add(counted);
            }
        }
        return rowEnds.containsAll(breaks);
    }

    List<TypedLine> positions() {
        List<TypedLine> positions = new ArrayList<>();
        for (int next = 0; next < lines.size(); next++) {
            if (!cellsOfLine.get(next).isEmpty()) {
                int first = next;
                boolean keepEmptyRows = startsAGridWithCorners(first);
                List<String> texts = new ArrayList<>(List.of(lines.get(first).text()));
                int rows = startsAPicture(first) ? grid.height() : 1;
                while (texts.size() < rows && ++next < lines.size()) {
                    if (keepEmptyRows || !cellsOfLine.get(next).isEmpty()) {
                        texts.add(lines.get(next).text());
                    }
                }
                positions.add(new TypedLine(lines.get(first).number(), Text.join("\n", texts)));
            }
        }
        return positions;
    }

    @Override
    public String toString() {
        List<String> texts = new ArrayList<>();
        filledLines().forEach(index -> texts.add(lines.get(index).text().trim()));
        return Text.join("/", texts);
    }

    private boolean startsAPicture(int line) {
        int cells = cellsOfLine.get(line).size();
        return cells <= grid.width()
                && !grid.isWhole(cells)
                && !grid.isWhole(lines.get(line).fields().size());
    }

    /** Corners in its first and last rows show that the empty rows between them belong to a grid. */
    private boolean startsAGridWithCorners(int line) {
        int last = line + grid.height() - 1;
        return last < lines.size() && startsWithCorner(line) && startsWithCorner(last);
    }

    private boolean startsWithCorner(int line) {
        return !cellsOfLine.get(line).isEmpty()
                && names.isNoSlot(cellsOfLine.get(line).get(0));
    }

    /** A slip of a key or two does not make a line a title. */
    private boolean dropTitle(Notes notes) {
        int index = filledLines().get(0);
        List<String> cells = cellsOfLine.get(index);
        int strange = 0;
        for (String cell : cells) {
            strange += names.isCell(cell) ? 0 : 1;
        }
        if (strange < Math.min(3, Math.max(2, cells.size())) || 3 * strange < cells.size()) {
            return false;
        }
        notes.add(Note.Kind.TITLE, lines.get(index).number(), lines.get(index).text());
        lines.subList(0, index + 1).clear();
        cellsOfLine.subList(0, index + 1).clear();
        titled = true;
        return true;
    }

    private List<Integer> filledLines() {
        List<Integer> filled = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (!cellsOfLine.get(i).isEmpty()) {
                filled.add(i);
            }
        }
        return filled;
    }

    /** One field a cell, as a grid or along one row. Empty if the text is neither. */
    private List<String> spreadsheetCells() {
        List<List<String>> rows = new ArrayList<>();
        lines.forEach(line -> line.rows().forEach(row -> rows.add(row.uncommentedFields())));
        int top = -1;
        int bottom = -1;
        int right = -1;
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).size(); x++) {
                if (!rows.get(y).get(x).isEmpty()) {
                    top = top < 0 ? y : top;
                    bottom = y;
                    right = Math.max(right, x);
                }
            }
        }
        if (top < 0) {
            return List.of();
        }
        int fields = rows.get(top).size();
        if (top == bottom && grid.isWhole(fields)) {
            return block(rows.subList(top, top + 1), 0, fields);
        }
        int first = Math.max(0, bottom + 1 - grid.height());
        if (top < first || rows.size() < first + grid.height()) {
            return List.of();
        }
        // Empty rows under a title may be a gap or the top of the grid.
        if ((titled || first > 0) && first < top && first + grid.height() < rows.size()) {
            throw new BadInput(Problem.POSITION_UNPLACED, this);
        }
        return block(rows.subList(first, first + grid.height()), Math.max(0, right + 1 - grid.width()), right + 1);
    }

    private List<String> block(List<List<String>> rows, int left, int filledTo) {
        int right = rows.size() == 1 ? filledTo : left + grid.width();
        List<String> cells = new ArrayList<>();
        for (List<String> row : rows) {
            if (row.size() < right || !Text.join("", row.subList(0, left)).isEmpty()) {
                return List.of();
            }
            row.subList(left, right).forEach(field -> cells.add(field.isEmpty() ? "." : field));
        }
        return cells;
    }
}
