package tsume.engine.twist.solve;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** The turns that the census and the solver try. */
public final class SearchTurns {
    public static final int MAX_TURNS = 1000;

    private SearchTurns() {}

    /** A power that is also defined under its own name is listed once. */
    public static List<Turn> of(Puzzle puzzle, Metric metric) {
        Map<String, Turn> turns = new LinkedHashMap<>();
        for (Turn turn : puzzle.turns(metric)) {
            Turn namesake = turns.putIfAbsent(turn.toString(), turn);
            if (namesake != null && !namesake.permutation().equals(turn.permutation())) {
                throw new BadInput(Problem.TURN_NAMED_TWICE, turn);
            }
            if (turns.size() > MAX_TURNS) {
                throw new BadInput(Problem.TOO_MANY_TURNS, turn.move().name(), MAX_TURNS);
            }
        }
        return List.copyOf(turns.values());
    }
}
