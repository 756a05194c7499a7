package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.trainer.Mode;
import tsume.engine.trainer.Statistics;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Tempo;

/**
 * An open puzzle: how to draw it, and which pages it has.
 *
 * @param titles its name in each language that its definition has one for
 * @param positions how many there are, or without a table how many it has more than
 * @param counts of the positions at each distance
 * @param kinds of the figures that its {@code modes} earn
 */
record PuzzleView(
        String name,
        Map<String, String> titles,
        String identity,
        Metric metric,
        @Inline PictureView picture,
        List<TurnView> turns,
        boolean hasTable,
        int positions,
        List<Integer> counts,
        Optional<String> waypoint,
        List<Mode.Id> modes,
        List<Statistics.Kind> kinds,
        Tempo quickest,
        Tempo slowest) {
    /** {@code steps} and {@code degrees} are negative for anticlockwise. */
    record TurnView(Turn move, String ring, int steps, int degrees, List<Carry> carries) {}

    /** The cells between which a turn moves one piece. */
    record Carry(int from, int to) {}

    static PuzzleView of(OpenPuzzle open) {
        Puzzle puzzle = open.puzzle();
        List<Statistics.Kind> kinds = new ArrayList<>(List.of(Statistics.Kind.values()));
        kinds.removeIf(kind -> open.built().flatMap(kind::firstMode).isEmpty());
        return new PuzzleView(
                puzzle.name(),
                puzzle.extras().titles(),
                open.identity(),
                open.metric(),
                PictureView.of(puzzle),
                map(puzzle.turns(open.metric()), turn -> turn(puzzle.grid().cellOfSlot(), turn)),
                open.built().isPresent(),
                open.built().map(tables -> tables.distances().size()).orElse(TableSearch.limit(puzzle, open.metric())),
                open.built().map(tables -> tables.distances().counts()).orElse(List.of()),
                puzzle.extras().waypoint().map(open::format),
                open.built().map(Mode::offeredFor).orElse(List.of()),
                kinds,
                new Tempo(Tempo.SHORTEST_TURN, 0),
                new Tempo(Tempo.LONGEST, Tempo.LONGEST));
    }

    private static TurnView turn(List<Integer> cells, Turn turn) {
        Permutation to = turn.permutation();
        List<Carry> carries = map(turn.move().slots(), slot -> new Carry(cells.get(slot), cells.get(to.image(slot))));
        carries.removeIf(carry -> carry.from() == carry.to());
        int steps = turn.signedSteps();
        return new TurnView(
                turn, turn.move().name(), steps, 360 * steps / turn.move().order(), carries);
    }
}
