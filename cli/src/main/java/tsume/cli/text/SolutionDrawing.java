package tsume.cli.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** A solution as a strip of pictures. A tilted grid is drawn so, as players see it. */
public final class SolutionDrawing {
    private static final int PICTURES_A_STRIP = 5;
    private static final int GAP = 7;

    private SolutionDrawing() {}

    public static List<String> lines(Puzzle puzzle, Position start, List<Turn> solution) {
        List<String> lines = new ArrayList<>();
        for (int first = 0; first <= solution.size(); first += PICTURES_A_STRIP) {
            if (first > 0) {
                lines.add("");
            }
            lines.addAll(sideBySide(IntStream.range(first, Math.min(first + PICTURES_A_STRIP, solution.size() + 1))
                    .mapToObj(step -> picture(puzzle, start.after(solution.subList(0, step)), caption(solution, step)))
                    .toList()));
        }
        return lines;
    }

    private static String caption(List<Turn> solution, int step) {
        return step == solution.size() ? "goal" : (step + 1) + ". " + solution.get(step);
    }

    private static List<String> picture(Puzzle puzzle, Position position, String caption) {
        boolean tilted = puzzle.picture().geometry().tilted();
        List<String> rows =
                tilted && puzzle.picture().longNames().isEmpty() ? turned(puzzle, position) : upright(puzzle, position);
        return Stream.concat(Stream.of(caption), rows.stream()).toList();
    }

    private static List<String> upright(Puzzle puzzle, Position position) {
        Grid grid = puzzle.grid();
        List<String> cells = IntStream.range(0, grid.cells())
                .map(grid::slotAt)
                .mapToObj(slot -> slot < 0 ? "" : label(puzzle, position, slot))
                .toList();
        int width = cells.stream().mapToInt(Columns::width).max().orElseThrow();
        return IntStream.range(0, grid.height())
                .mapToObj(y -> cells.subList(y * grid.width(), (y + 1) * grid.width()).stream()
                        .map(cell -> Columns.alignRight(cell, width))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private static String label(Puzzle puzzle, Position position, int slot) {
        char piece = position.pieces().charAt(slot);
        return piece == Position.BLANK ? "·" : puzzle.label(piece);
    }

    private static List<String> turned(Puzzle puzzle, Position position) {
        Grid grid = puzzle.grid();
        int leftmost = grid.cellOfSlot().stream()
                .mapToInt(cell -> across(grid, cell))
                .min()
                .orElseThrow();
        Map<Integer, StringBuilder> rows = new TreeMap<>();
        // Backwards, because the slots of one turned row then come from left to right.
        for (int slot = grid.slots() - 1; slot >= 0; slot--) {
            int cell = grid.cellOfSlot().get(slot);
            StringBuilder row =
                    rows.computeIfAbsent(cell % grid.width() + cell / grid.width(), down -> new StringBuilder());
            row.append(" ".repeat(across(grid, cell) - leftmost - Columns.width(row.toString())))
                    .append(label(puzzle, position, slot));
        }
        return rows.values().stream().map(StringBuilder::toString).toList();
    }

    /** Doubled, because a character is about half as wide as it is tall. */
    private static int across(Grid grid, int cell) {
        return 2 * (cell % grid.width() - cell / grid.width());
    }

    private static List<String> sideBySide(List<List<String>> pictures) {
        int width = pictures.stream()
                        .flatMap(List::stream)
                        .mapToInt(Columns::width)
                        .max()
                        .orElseThrow()
                + GAP;
        return IntStream.range(0, pictures.get(0).size())
                .mapToObj(y -> pictures.stream()
                        .map(picture -> Columns.alignLeft(picture.get(y), width))
                        .collect(Collectors.joining())
                        .stripTrailing())
                .toList();
    }
}
