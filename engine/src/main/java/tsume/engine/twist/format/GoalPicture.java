package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.text.Symbols;
import tsume.engine.twist.model.Extras;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Picture;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;

/** The rows under {@code goal:}, whether packed, spaced or saved by a spreadsheet. */
final class GoalPicture {
    private final List<Integer> lines = new ArrayList<>();
    private final List<List<String>> fields = new ArrayList<>();
    private final List<Integer> emptyLines = new ArrayList<>();
    private int widest;

    /** It is a row of blanks if more of the goal follows. */
    void addEmptyRow(int line) {
        emptyLines.add(line);
    }

    void add(int line, String text) {
        for (String row : Text.split(text, "/")) {
            List<String> rowFields = Text.split(row, FlatReader.FIELD_BREAK);
            rowFields.replaceAll(String::trim);
            if (!Text.join("", rowFields).isEmpty()) {
                refuseSize(fields.size() + 1, line);
                lines.add(line);
                fields.add(rowFields);
                widest = Math.max(widest, rowFields.size());
            }
        }
    }

    /** @param columnsNamed how wide the moves take the goal to be */
    Puzzle puzzle(String name, int columnsNamed, Notes notes) {
        if (fields.isEmpty()) {
            throw new BadInput(Problem.DEFINITION_NO_GOAL);
        }
        List<List<String>> rows = rows(columns(columnsNamed, notes));
        for (int line : emptyLines) {
            int y = 0;
            while (y < lines.size() && lines.get(y) < line) {
                y++;
            }
            if (y < lines.size()) {
                notes.add(y == 0 ? Note.Kind.GOAL_GAP : Note.Kind.BLANK_ROW, line);
            }
            if (y > 0 && y < lines.size()) {
                refuseSize(rows.size() + 1, line);
                lines.add(y, line);
                rows.add(y, Text.split(",".repeat(rows.get(0).size() - 1), ","));
            }
        }
        List<String> longNames = new ArrayList<>();
        List<Integer> cells = new ArrayList<>();
        StringBuilder goal = new StringBuilder();
        for (int y = 0; y < rows.size(); y++) {
            List<String> row = rows.get(y);
            refuseSize(row.size(), lines.get(y));
            if (row.size() != rows.get(0).size()) {
                throw new BadInput(
                        Problem.GOAL_ROW, lines.get(y), row.size(), rows.get(0).size());
            }
            for (int x = 0; x < row.size(); x++) {
                char piece = piece(lines.get(y), row.get(x), longNames);
                if (piece != Grid.UNUSED) {
                    cells.add(y * row.size() + x);
                    goal.append(piece);
                }
            }
        }
        Grid grid = new Grid(rows.get(0).size(), rows.size(), cells);
        return withoutMoves(name, new Position(goal.toString()), new Picture(grid, longNames));
    }

    /** Pieces are numbered as they first appear in the goal, and the blank comes last. */
    private static Puzzle withoutMoves(String name, Position goal, Picture picture) {
        PieceSet set = new PieceSet("SLOT", goal.stickers(), 1, 0, new Target(goal).pieces() + Position.BLANK);
        return new Puzzle(
                name, List.of(set), goal, List.of(), List.of(), new FlatNotation(), Optional.of(picture), Extras.NONE);
    }

    /** If there is one column, it holds whole rows. */
    private List<List<String>> rows(List<Integer> columns) {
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

    /** A column that is empty in every row is padding, unless it lies inside the goal and the moves count it. */
    private List<Integer> columns(int columnsNamed, Notes notes) {
        List<Integer> columns = new ArrayList<>();
        for (int column = 0; column < widest; column++) {
            boolean filled = false;
            for (List<String> row : fields) {
                filled |= column < row.size() && !row.get(column).isEmpty();
            }
            if (filled) {
                columns.add(column);
            }
        }
        int first = columns.get(0);
        int last = columns.get(columns.size() - 1);
        if (last - first >= columns.size()) {
            boolean counted = columnsNamed > columns.size();
            notes.add(counted ? Note.Kind.BLANK_COLUMN : Note.Kind.EMPTY_COLUMN);
            if (counted) {
                columns.clear();
                for (int column = first; column <= last; column++) {
                    columns.add(column);
                }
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
                && !Picture.standsForLongName(cell.charAt(0))
                && Symbols.of("." + cell + ".").size() == 3) {
            return cell.equals("X") ? Grid.UNUSED : cell.charAt(0);
        }
        if (!longNames.contains(cell)) {
            longNames.add(cell);
        }
        return (char) (Picture.FIRST_LONG_NAME + longNames.indexOf(cell));
    }

    private static void refuseSize(int side, int line) {
        if (side > Grid.MAX_SIDE) {
            throw new BadInput(Problem.GOAL_SIZE, line, Grid.MAX_SIDE);
        }
    }
}
