package tsume.lab.twist.any;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** Plays turns one by one, and fails on any that the metric lacks or that ends in an illegal position. */
final class Replay {
    private Replay() {}

    static Position of(Puzzle puzzle, Metric metric, Position start, List<Turn> turns) {
        List<Turn> allowed = puzzle.turns(metric);
        Position position = start;
        for (Turn turn : turns) {
            assertThat(allowed).contains(turn);
            position = position.after(turn);
            assertThat(puzzle.firstIllegalIn(position)).isEmpty();
        }
        return position;
    }
}
