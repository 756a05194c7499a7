package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.picture.Palette;
import tsume.engine.twist.table.Tempo;

/**
 * An open puzzle: how to draw it, and which pages it has.
 *
 * @param titles its name in each language that its definition has one for
 * @param counts of the positions at each distance
 */
record PuzzleView(
        String name,
        Map<String, String> titles,
        String identity,
        Metric metric,
        @Inline PictureView picture,
        List<TurnView> turns,
        int positions,
        List<Integer> counts,
        Optional<String> waypoint,
        boolean hasMethods,
        boolean hasFastestRoutes,
        TempoView quickest,
        TempoView slowest,
        RoundArrow arrow) {
    /** {@code steps} and {@code degrees} are negative for anticlockwise. */
    record TurnView(Turn move, String ring, int steps, int degrees, List<Carry> carries) {}

    /** The cells between which a turn moves one piece. */
    record Carry(int from, int to) {}

    record RoundArrow(String path, int radius) {}

    static PuzzleView of(OpenPuzzle open) {
        Puzzle puzzle = open.puzzle();
        List<TurnView> turns = new ArrayList<>();
        open.distances().turns().forEach(turn -> turns.add(turn(puzzle.grid(), turn)));
        return new PuzzleView(
                puzzle.name(),
                puzzle.extras().titles(),
                open.identity(),
                open.distances().metric(),
                PictureView.of(puzzle),
                turns,
                open.distances().size(),
                open.distances().counts(),
                puzzle.extras().waypoint().map(open::format),
                !puzzle.extras().methods().isEmpty(),
                open.tables().offersFastest(),
                new TempoView(Tempo.SHORTEST_TURN, 0),
                new TempoView(Tempo.LONGEST, Tempo.LONGEST),
                new RoundArrow(Palette.ARROW, Palette.ARROW_RADIUS));
    }

    private static TurnView turn(Grid grid, Turn turn) {
        Permutation destinations = turn.permutation();
        List<Carry> carries = new ArrayList<>();
        for (int slot : turn.move().slots()) {
            if (destinations.image(slot) != slot) {
                carries.add(
                        new Carry(grid.cellOfSlot().get(slot), grid.cellOfSlot().get(destinations.image(slot))));
            }
        }
        int steps = turn.signedSteps();
        return new TurnView(
                turn, turn.move().name(), steps, 360 * steps / turn.move().order(), carries);
    }
}
