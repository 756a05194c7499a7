package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.typed.Symbols;

/** The rows under {@code goal:}, whether packed, spaced or saved by a spreadsheet. */
final class GoalPicture {
    private final List<Integer> lines = new ArrayList<>();
    private final List<List<String>> fields = new ArrayList<>();

    void add(int line, String text) {
        for (String row : Text.split(text, "/")) {
            List<String> rowFields = new ArrayList<>();
            for (String field : Text.split(row, FlatReader.FIELD_BREAK)) {
                rowFields.add(field.trim());
            }
            if (!Text.join("", rowFields).isEmpty()) {
                refuseSize(fields.size() + 1, line);
                lines.add(line);
                fields.add(rowFields);
            }
        }
    }

    Puzzle puzzle(String name) {
        if (fields.isEmpty()) {
            throw new BadInput(Problem.DEFINITION_NO_GOAL);
        }
        List<List<String>> rows = rows();
        List<String> longNames = new ArrayList<>();
        String[] drawn = new String[rows.size()];
        for (int y = 0; y < drawn.length; y++) {
            List<String> row = rows.get(y);
            refuseSize(row.size(), lines.get(y));
            if (row.size() != rows.get(0).size()) {
                throw new BadInput(
                        Problem.GOAL_ROW, lines.get(y), row.size(), rows.get(0).size());
            }
            StringBuilder pieces = new StringBuilder();
            for (String cell : row) {
                pieces.append(piece(lines.get(y), cell, longNames));
            }
            drawn[y] = pieces.toString();
        }
        Puzzle plain = Puzzle.drawn(name, drawn);
        return new Puzzle(name, plain.grid(), plain.goal(), plain.rings(), longNames);
    }

    /** Columns that are empty in every row are a spreadsheet's padding. If one column is left, it holds whole rows. */
    private List<List<String>> rows() {
        List<Integer> columns = filledColumns();
        List<List<String>> rows = new ArrayList<>();
        for (List<String> rowFields : fields) {
            List<String> row = new ArrayList<>();
            for (int column : columns) {
                if (column < rowFields.size()) {
                    row.add(rowFields.get(column));
                }
            }
            if (columns.size() == 1) {
                List<String> words = Text.words(row.get(0));
                row = words.size() == 1 ? Symbols.of(words.get(0)) : words;
            }
            rows.add(row);
        }
        return rows;
    }

    private List<Integer> filledColumns() {
        List<Integer> columns = new ArrayList<>();
        boolean more = true;
        for (int column = 0; more; column++) {
            more = false;
            boolean filled = false;
            for (List<String> row : fields) {
                more |= column < row.size();
                filled |= column < row.size() && !row.get(column).isEmpty();
            }
            if (filled) {
                columns.add(column);
            }
        }
        return columns;
    }

    private static char piece(int line, String cell, List<String> longNames) {
        if (cell.isEmpty() || cell.equals(".")) {
            return Position.BLANK;
        }
        PieceNames.check(line, cell, "-+*@$%&!?~^");
        // A lone accent would join its neighbour in a packed row.
        if (cell.length() == 1
                && !Puzzle.standsForLongName(cell.charAt(0))
                && Symbols.of("." + cell + ".").size() == 3) {
            return cell.equals("X") ? Grid.UNUSED : cell.charAt(0);
        }
        if (!longNames.contains(cell)) {
            longNames.add(cell);
        }
        return (char) (Puzzle.FIRST_LONG_NAME + longNames.indexOf(cell));
    }

    private static void refuseSize(int side, int line) {
        if (side > FlatFormat.MAX_SIDE) {
            throw new BadInput(Problem.GOAL_SIZE, line, FlatFormat.MAX_SIDE);
        }
    }
}
