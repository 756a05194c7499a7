package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;

/** The strict parser: every line is part of one position. It names the first thing that is wrong with them. */
final class PositionReader {
    private final Puzzle puzzle;
    private final Grid grid;
    private final PieceNames names;
    private final List<TypedLine> lines;
    private final String shown;

    PositionReader(Puzzle puzzle, PieceNames names, List<TypedLine> lines) {
        this.puzzle = puzzle;
        this.names = names;
        this.lines = lines;
        grid = puzzle.grid();
        List<String> texts = new ArrayList<>();
        lines.forEach(
                line -> texts.add(line.words().isEmpty() ? "" : line.text().trim()));
        texts.removeIf(String::isEmpty);
        shown = Text.join("/", texts);
    }

    /** @param headed whether a title or a comment stood above, under which empty rows may be a gap */
    Position read(boolean headed) {
        List<String> cells = new ArrayList<>();
        List<Integer> breaks = new ArrayList<>();
        for (TypedLine line : lines) {
            for (String row : Text.split(Text.join(" ", line.words()), "/")) {
                cells.addAll(names.cellsIn(row));
                breaks.add(cells.size());
            }
        }
        if (grid.isWhole(cells.size())) {
            String pieces = pieces(cells);
            // The right number of cells may be in the wrong shape, such as Utsuro as it is drawn, turned by 45 degrees.
            if (!rowEnds(cells.size()).containsAll(breaks)) {
                throw new BadInput(
                        Problem.POSITION_ROWS,
                        shown,
                        Text.join("/", puzzle.picture().rows(puzzle.goal())));
            }
            return withEveryPiece(pieces);
        }
        List<String> fields = spreadsheetCells(headed);
        return withEveryPiece(pieces(fields.isEmpty() ? cells : fields));
    }

    private String pieces(List<String> cells) {
        for (String cell : cells) {
            if (!names.isCell(cell)) {
                String allowed = Text.join(puzzle.picture().longNames().isEmpty() ? "" : " ", names.labels());
                throw new BadInput(Problem.POSITION_SYMBOL, shown, cell, allowed);
            }
        }
        if (!grid.isWhole(cells.size())) {
            throw new BadInput(Problem.POSITION_LENGTH, shown, cells.size(), grid.cells(), grid.slots());
        }
        StringBuilder slots = new StringBuilder();
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            boolean unused = cells.size() == grid.cells() && grid.slotAt(i) < 0;
            if (unused ? !names.isNoSlot(cell) && !cell.equals(".") : names.isNoSlot(cell)) {
                throw new BadInput(Problem.POSITION_CORNER, shown, puzzle.format(puzzle.goal()));
            }
            if (!unused) {
                slots.append(cell.equals(".") ? Position.BLANK : names.piece(cell));
            }
        }
        return slots.toString();
    }

    private List<Integer> rowEnds(int cells) {
        List<Integer> ends = new ArrayList<>(List.of(0));
        int counted = 0;
        for (int cell = 0; cell < grid.cells(); cell++) {
            counted += cells == grid.cells() || grid.slotAt(cell) >= 0 ? 1 : 0;
            if ((cell + 1) % grid.width() == 0) {
                ends.add(counted);
            }
        }
        return ends;
    }

    private Position withEveryPiece(String pieces) {
        Position position = new Position(pieces);
        for (char piece : new Target(puzzle.goal()).pieces().toCharArray()) {
            int wanted = puzzle.goal().count(piece);
            if (position.count(piece) != wanted) {
                throw new BadInput(Problem.POSITION_PIECES, shown, puzzle.label(piece), position.count(piece), wanted);
            }
        }
        return position;
    }

    /** One field a cell, as a grid or along one row, with a dot for each empty one. Empty if the text is neither. */
    private List<String> spreadsheetCells(boolean headed) {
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
        if (top >= 0 && top == bottom && grid.isWhole(rows.get(top).size())) {
            return block(rows.subList(top, top + 1), 0, rows.get(top).size());
        }
        int first = Math.max(0, bottom + 1 - grid.height());
        if (top < first || rows.size() < first + grid.height()) {
            return List.of();
        }
        if ((headed || first > 0) && first < top && first + grid.height() < rows.size()) {
            throw new BadInput(Problem.POSITION_UNPLACED, shown);
        }
        return block(rows.subList(first, first + grid.height()), Math.max(0, right + 1 - grid.width()), grid.width());
    }

    private static List<String> block(List<List<String>> rows, int left, int width) {
        List<String> cells = new ArrayList<>();
        for (List<String> row : rows) {
            if (row.size() < left + width
                    || !Text.join("", row.subList(0, left)).isEmpty()) {
                return List.of();
            }
            row.subList(left, left + width).forEach(field -> cells.add(field.isEmpty() ? "." : field));
        }
        return cells;
    }
}
