package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.twist.Grid;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Palette;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Tempo;
import tsume.engine.twist.Turn;

/**
 * All that the views need in order to draw any position of a puzzle, and to know which pages it has.
 *
 * @param discs empty for a puzzle that is drawn as a grid
 * @param counts of the positions at each distance
 */
record PuzzleView(
        String name,
        String identity,
        Metric metric,
        @Inline GridView grid,
        Optional<DiscsView> discs,
        List<TurnView> turns,
        List<Integer> counts,
        Optional<String> waypoint,
        boolean hasMethods,
        boolean hasFastestRoutes,
        TempoView quickest,
        TempoView slowest,
        RoundArrow arrow,
        Colours colours) {
    /** {@code steps} and {@code degrees} are negative for anticlockwise. */
    record TurnView(Turn move, String ring, int steps, int degrees, List<Carry> carries) {}

    /** The cells between which a turn moves one piece. */
    record Carry(int from, int to) {}

    record RoundArrow(String path, int radius) {}

    record Colours(String disc, String rim, String socket, String clockwise, String anticlockwise) {}

    static PuzzleView of(OpenPuzzle open) {
        Puzzle puzzle = open.puzzle();
        List<TurnView> turns = new ArrayList<>();
        open.distances().turns().forEach(turn -> turns.add(turn(puzzle.grid(), turn)));
        return new PuzzleView(
                puzzle.name(),
                open.identity(),
                open.distances().metric(),
                GridView.of(puzzle),
                Optional.of(DiscsView.of(puzzle, open.layout())),
                turns,
                open.distances().counts(),
                puzzle.extras().waypoint().map(puzzle::format),
                true,
                true,
                new TempoView(Tempo.SHORTEST_TURN, 0),
                new TempoView(Tempo.LONGEST, Tempo.LONGEST),
                new RoundArrow(Palette.ARROW, Palette.ARROW_RADIUS),
                new Colours(Palette.DISC, Palette.RIM, Palette.SOCKET, Palette.CLOCKWISE, Palette.ANTICLOCKWISE));
    }

    private static TurnView turn(Grid grid, Turn turn) {
        int[] destinations = turn.destinations(grid.slots());
        List<Carry> carries = new ArrayList<>();
        for (int slot : turn.ring().slots()) {
            if (destinations[slot] != slot) {
                carries.add(new Carry(grid.cellOfSlot().get(slot), grid.cellOfSlot().get(destinations[slot])));
            }
        }
        int steps = turn.signedSteps();
        return new TurnView(turn, turn.ring().name(), steps, 360 * steps / turn.ring().order(), carries);
    }
}
