package tsume.engine.shisen.speed;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.game.ActionLog;
import tsume.engine.shisen.game.LineOfPlay;

/** How long a player looked at board {@code step} of a line of play before taking a pair from it. */
public record TimedPair(int step, int millis, boolean hinted) {
    private static final int SHORTEST_STALL_MILLIS = 5_000;
    private static final int STALL_IN_MEDIANS = 3;

    /** Leaves out shuffles, and pairs whose time was never saved. */
    public static List<TimedPair> allOf(LineOfPlay line) {
        List<TimedPair> pairs = new ArrayList<>();
        for (int step = 0; step < line.steps().size(); step++) {
            ActionLog.Timing timing = line.timings().get(step).orElse(null);
            if (timing != null && line.steps().get(step) instanceof Move) {
                pairs.add(new TimedPair(step, timing.millis(), timing.hinted()));
            }
        }
        return pairs;
    }

    /** The time from which one of these pairs is a stall: long in itself, and long for this player in this game. */
    public static double stallMillis(List<TimedPair> pairs) {
        List<TimedPair> sorted = new ArrayList<>(pairs);
        sorted.sort((a, b) -> a.millis - b.millis);
        double median = sorted.isEmpty() ? 0 : sorted.get((sorted.size() - 1) / 2).millis;
        return Math.max(SHORTEST_STALL_MILLIS, STALL_IN_MEDIANS * median);
    }
}
