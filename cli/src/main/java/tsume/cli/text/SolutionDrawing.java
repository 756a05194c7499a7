package tsume.cli.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tsume.engine.twist.Grid;
import tsume.engine.twist.Position;
import tsume.engine.twist.Turn;

/** A solution as a strip of pictures. The grid is turned 45 degrees clockwise, so each disc is where its name says. */
public final class SolutionDrawing {
    private static final int PICTURES_A_STRIP = 5;
    private static final int GAP = 7;

    private SolutionDrawing() {}

    public static List<String> lines(Grid grid, Position start, List<Turn> solution) {
        List<String> lines = new ArrayList<>();
        for (int first = 0; first <= solution.size(); first += PICTURES_A_STRIP) {
            if (first > 0) {
                lines.add("");
            }
            lines.addAll(sideBySide(IntStream.range(first, Math.min(first + PICTURES_A_STRIP, solution.size() + 1))
                    .mapToObj(step -> picture(grid, start.after(solution.subList(0, step)), caption(solution, step)))
                    .toList()));
        }
        return lines;
    }

    private static String caption(List<Turn> solution, int step) {
        return step == solution.size() ? "goal" : (step + 1) + ". " + solution.get(step);
    }

    private static List<String> picture(Grid grid, Position position, String caption) {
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
            char piece = position.pieces().charAt(slot);
            row.append(" ".repeat(across(grid, cell) - leftmost - row.length()))
                    .append(piece == Position.BLANK ? '·' : piece);
        }
        return Stream.concat(Stream.of(caption), rows.values().stream().map(StringBuilder::toString))
                .toList();
    }

    /** Doubled, because a character is about half as wide as it is tall. */
    private static int across(Grid grid, int cell) {
        return 2 * (cell % grid.width() - cell / grid.width());
    }

    private static List<String> sideBySide(List<List<String>> pictures) {
        int width = pictures.stream()
                        .flatMap(List::stream)
                        .mapToInt(String::length)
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
