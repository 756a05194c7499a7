package tsume.lab.twist;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
                throw new Unusable(Unusable.quote(turn.toString())
                        + " names both a move and a power of another move; rename the move");
            }
            if (turns.size() > MAX_TURNS) {
                throw new Unusable(
                        "the powers of move " + Unusable.quote(turn.move().name()) + " bring the turns past "
                                + MAX_TURNS + "; use --metric quarter");
            }
        }
        return List.copyOf(turns.values());
    }
}
