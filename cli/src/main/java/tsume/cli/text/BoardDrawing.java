package tsume.cli.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Route;
import tsume.engine.shisen.Size;

/** A board with column letters and row numbers, and perhaps a path. Unmarked, it reads back as the same board. */
public final class BoardDrawing {
    private static final int UP = 1;
    private static final int DOWN = 2;
    private static final int LEFT = 4;
    private static final int RIGHT = 8;

    /** Indexed by the sides through which the path leaves a free cell, which are always two. */
    private static final String STROKES = "   │ ┘┐  └┌ ─";

    private final NamedBoard named;
    private final Size size;
    private final int nameWidth;
    private final Map<Cell, Integer> pathSides = new HashMap<>();
    private final Map<Cell, Brackets> brackets = new HashMap<>();

    public BoardDrawing(NamedBoard named) {
        this.named = named;
        size = named.board().size();
        nameWidth = named.rows().stream()
                .flatMap(List::stream)
                .mapToInt(Columns::width)
                .reduce(Cell.columnName(size.width()).length(), Math::max);
    }

    public void trace(Route route) {
        List<Cell> cells = route.cells();
        for (int i = 1; i < cells.size(); i++) {
            int dx = cells.get(i).column() - cells.get(i - 1).column();
            int dy = cells.get(i).row() - cells.get(i - 1).row();
            addSide(cells.get(i - 1), dx, dy);
            addSide(cells.get(i), -dx, -dy);
        }
    }

    public void bracket(Cell cell, String open, String close) {
        brackets.put(cell, new Brackets(open, close));
    }

    public List<String> lines() {
        int firstColumn = pathSides.keySet().stream().mapToInt(Cell::column).reduce(1, Math::min);
        int firstRow = pathSides.keySet().stream().mapToInt(Cell::row).reduce(1, Math::min);
        int lastRow = pathSides.keySet().stream().mapToInt(Cell::row).reduce(size.height(), Math::max);
        List<String> lines = new ArrayList<>();
        lines.add(line("", firstColumn, this::columnLabel));
        for (int y = firstRow; y <= lastRow; y++) {
            int row = y;
            String label = row >= 1 && row <= size.height() ? Integer.toString(row) : "";
            lines.add(line(label, firstColumn, column -> draw(new Cell(column, row))));
        }
        return lines;
    }

    private void addSide(Cell cell, int dx, int dy) {
        int side = dx == 0 ? (dy < 0 ? UP : DOWN) : (dx < 0 ? LEFT : RIGHT);
        pathSides.merge(cell, side, (a, b) -> a | b);
    }

    private String line(String label, int firstColumn, IntFunction<String> cell) {
        String cells = IntStream.rangeClosed(firstColumn, size.width() + 1)
                .mapToObj(cell)
                .collect(Collectors.joining());
        return (Columns.alignRight(label, 2) + "  " + cells).stripTrailing();
    }

    private String columnLabel(int column) {
        return " " + Columns.alignRight(column <= size.width() ? Cell.columnName(column) : "", nameWidth) + " ";
    }

    private String draw(Cell cell) {
        int sides = pathSides.getOrDefault(cell, 0);
        boolean showsName = size.contains(cell) && (sides == 0 || named.board().kind(cell) != 0);
        String body = showsName ? named.nameAt(cell) : STROKES.substring(sides, sides + 1);
        String left = (sides & LEFT) == 0 ? " " : "─";
        Brackets around = brackets.getOrDefault(cell, new Brackets(left, (sides & RIGHT) == 0 ? " " : "─"));
        return Columns.padding(body, nameWidth, left) + around.open() + body + around.close();
    }

    private record Brackets(String open, String close) {}
}
