package tsume.engine.twist.table;

import java.util.List;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.twist.model.Turn;

/**
 * How fast a runner is, in milliseconds. The hand may start on any disc.
 *
 * @param turn the time of one turn
 * @param hop the time of moving to another disc
 */
public record Tempo(int turn, int hop) {
    public static final int SHORTEST_TURN = 10;
    public static final int LONGEST = 60_000;

    private static final String UNSTATED = "500";

    /** From {@code turn} and {@code hop}. */
    public static Tempo parse(Params params) {
        return new Tempo(
                Text.number(params.get("turn", UNSTATED), SHORTEST_TURN, LONGEST),
                Text.number(params.get("hop", UNSTATED), 0, LONGEST));
    }

    public String query() {
        return "turn=" + turn + "&hop=" + hop;
    }

    public static int hops(List<Turn> route) {
        int hops = 0;
        for (int i = 1; i < route.size(); i++) {
            hops += route.get(i).move().name().equals(route.get(i - 1).move().name()) ? 0 : 1;
        }
        return hops;
    }

    public int millis(List<Turn> route) {
        return turn * route.size() + hop * hops(route);
    }
}
