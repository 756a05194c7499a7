package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Matching;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;

/** What a screenshot shows: where its board is, and a mark for each cell in reading order. */
public record BoardReading(Box box, Size size, List<Mark> marks) {
    /** Reads what {@link #toString} wrote. */
    public static BoardReading parse(String text) {
        List<String> parts = Text.split(text, "_");
        if (parts.size() != 3) {
            throw new BadInput(Problem.BAD_BOX, text);
        }
        Size size = Size.parse(parts.get(1));
        List<Mark> marks = new ArrayList<>();
        Text.split(parts.get(2), ".").forEach(mark -> marks.add(Mark.parse(mark)));
        if (marks.size() != size.cells()) {
            throw new BadInput(Problem.BAD_SIZE, parts.get(1));
        }
        return new BoardReading(Box.parse(parts.get(0)), size, marks);
    }

    public Cell cell(int index) {
        return new Cell(index % size.width() + 1, index / size.width() + 1);
    }

    public Mark mark(Cell cell) {
        if (!size.contains(cell)) {
            throw new BadInput(Problem.CELL_OFF_BOARD, cell, new Cell(size.width(), size.height()));
        }
        return marks.get((cell.row() - 1) * size.width() + cell.column() - 1);
    }

    /** How many cells are of a kind, which may be {@link Mark#WALL} or {@link Mark#EMPTY}. */
    public int count(int kind) {
        int count = 0;
        for (Mark mark : marks) {
            count += mark.kind() == kind ? 1 : 0;
        }
        return count;
    }

    /** The cells that were hard to read, and every tile of a kind that has an odd number. */
    public List<Cell> unsure() {
        List<Cell> unsure = new ArrayList<>();
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            if (mark.doubted() || (mark.isTile() && count(mark.kind()) % 2 == 1)) {
                unsure.add(cell(i));
            }
        }
        return unsure;
    }

    /** A tile's face is its picture, and merged pictures match one another. */
    public Board board() {
        int[][] rows = new int[size.height()][size.width()];
        Map<Integer, List<Integer>> pictures = new TreeMap<>();
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            rows[i / size.width()][i % size.width()] = mark.isTile() ? mark.picture() : mark.kind();
            if (mark.isTile()) {
                pictures.computeIfAbsent(mark.kind(), kind -> new ArrayList<>()).add(mark.picture());
            }
        }
        return Board.of(rows).under(Rules.STANDARD.with(new Matching(new ArrayList<>(pictures.values()))));
    }

    /** The pixels of one cell. */
    public Box boxOf(Cell cell) {
        return grid().part(cell.column() - 1, cell.row() - 1, 1, 1).box(box);
    }

    /** Without its empty outer rows and columns. It must have a tile. */
    public BoardReading trimmed() {
        Extent extent = Extent.NOTHING;
        for (int i = 0; i < marks.size(); i++) {
            if (marks.get(i).kind() != Mark.EMPTY) {
                extent = extent.with(i % size.width(), i / size.width());
            }
        }
        List<Mark> kept = new ArrayList<>();
        for (int row = extent.top(); row <= extent.bottom(); row++) {
            kept.addAll(marks.subList(row * size.width() + extent.left(), row * size.width() + extent.right() + 1));
        }
        return new BoardReading(grid().part(extent).box(box), extent.size(), kept);
    }

    private Grid grid() {
        return Grid.over(box, size.width(), size.height());
    }

    /** One line for a page address: {@code 0,0,80,40_2x1_1.1q}. */
    @Override
    public String toString() {
        return box + "_" + size + "_" + Text.join(".", marks);
    }
}
