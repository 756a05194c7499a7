package tsume.web.custom;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.FlatFormat;
import tsume.engine.twist.Grid;
import tsume.engine.twist.Position;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Turn;
import tsume.web.Json;

/** All that the views need in order to draw a pasted puzzle. */
final class PuzzleView {
    private static final int EASY_DEPTH = 2;

    private PuzzleView() {}

    static Json of(Distances graph) {
        Puzzle puzzle = graph.puzzle();
        Grid grid = puzzle.grid();
        List<Integer> counts = new ArrayList<>();
        for (int distance = 0; distance <= graph.greatest(); distance++) {
            counts.add(graph.countAt(distance));
        }
        return new Json()
                .put("name", puzzle.name())
                .put("definition", FlatFormat.write(puzzle))
                .put("width", grid.width())
                .put("height", grid.height())
                .put("goal", position(puzzle, puzzle.goal()))
                .put("positions", graph.size())
                .put("counts", counts)
                .put("easyDepth", Math.min(EASY_DEPTH, graph.greatest()))
                .putEach("turns", graph.turns(), turn -> turn(grid, turn));
    }

    /** As it is typed, and as the name on each cell. */
    static Json position(Puzzle puzzle, Position position) {
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < puzzle.grid().cells(); cell++) {
            int slot = puzzle.grid().slotAt(cell);
            cells.add(puzzle.label(slot < 0 ? Grid.UNUSED : position.pieces().charAt(slot)));
        }
        return new Json().put("position", puzzle.format(position)).put("cells", cells);
    }

    private static Json turn(Grid grid, Turn turn) {
        List<Integer> slots = turn.ring().slots();
        int[] destinations = turn.destinations(grid.slots());
        return new Json()
                .put("move", turn)
                .put("ring", turn.ring().name())
                .put("steps", turn.signedSteps())
                .putEach(
                        "carries",
                        slots,
                        slot -> new Json()
                                .put("from", grid.cellOfSlot().get(slot))
                                .put("to", grid.cellOfSlot().get(destinations[slot])));
    }
}
