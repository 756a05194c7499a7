package tsume.engine.shisen;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;

/** The slow, obvious way to find paths: Dijkstra's algorithm over a cell and a heading, one step at a time. */
final class PlainSearch {
    private static final int[][] HEADINGS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    record Cost(int bends, int length) {}

    private record Step(Cell cell, int heading, int bends, int length) {}

    private PlainSearch() {}

    /** The cost of the best free path to each other tile that has one. */
    static Map<Cell, Cost> from(Board board, Cell start) {
        Queue<Step> queue =
                new PriorityQueue<>(Comparator.comparingInt(Step::bends).thenComparingInt(Step::length));
        for (int heading = 0; heading < HEADINGS.length; heading++) {
            queue.add(new Step(beside(start, heading), heading, 0, 1));
        }
        Map<Cell, Cost> best = new HashMap<>();
        Set<Map.Entry<Cell, Integer>> seen = new HashSet<>();
        while (!queue.isEmpty()) {
            Step step = queue.remove();
            if (!seen.add(Map.entry(step.cell(), step.heading()))) {
                continue;
            }
            if (isFree(board, step.cell())) {
                for (int heading = 0; heading < HEADINGS.length; heading++) {
                    int bends = step.bends() + (heading == step.heading() ? 0 : 1);
                    queue.add(new Step(beside(step.cell(), heading), heading, bends, step.length() + 1));
                }
            } else if (board.size().contains(step.cell()) && !step.cell().equals(start)) {
                best.putIfAbsent(step.cell(), new Cost(step.bends(), step.length()));
            }
        }
        return best;
    }

    /** The tiles within two bends, in reading order. */
    static List<Cell> partners(Board board, Map<Cell, Cost> costs) {
        return board.tiles().stream()
                .filter(tile -> costs.containsKey(tile) && costs.get(tile).bends() <= 2)
                .toList();
    }

    /** The costs from each tile. */
    static Map<Cell, Map<Cell, Cost>> fromAll(Board board) {
        return board.tiles().parallelStream().collect(Collectors.toMap(tile -> tile, tile -> from(board, tile)));
    }

    static List<Move> moves(Board board) {
        return moves(board, fromAll(board));
    }

    static List<Move> moves(Board board, Map<Cell, Map<Cell, Cost>> costs) {
        return board.tiles().stream()
                .flatMap(first -> partners(board, costs.get(first)).stream()
                        .filter(second -> first.index() < second.index() && board.kind(first) == board.kind(second))
                        .map(second -> new Move(first, second)))
                .toList();
    }

    static boolean isFree(Board board, Cell cell) {
        Size size = board.size();
        if (size.contains(cell)) {
            return board.kind(cell) == 0;
        }
        return cell.column() >= 0
                && cell.column() <= size.width() + 1
                && cell.row() >= 0
                && cell.row() <= size.height() + 1;
    }

    private static Cell beside(Cell cell, int heading) {
        return new Cell(cell.column() + HEADINGS[heading][0], cell.row() + HEADINGS[heading][1]);
    }
}
