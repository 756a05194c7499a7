package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.codegen.Inline;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.game.LineOfPlay;
import tsume.engine.shisen.speed.LinkType;
import tsume.engine.shisen.speed.OpenPair;
import tsume.engine.shisen.speed.TimedPair;

/** How long the pair of a review's frame took. Only a stall lists the pairs that were {@code open}. */
record PairTime(int frame, int millis, boolean hinted, List<Open> open) {
    record Open(@Inline DrawnMove move, LinkType type) {}

    static List<PairTime> allOf(LineOfPlay line) {
        List<TimedPair> pairs = TimedPair.allOf(line);
        double stallMillis = TimedPair.stallMillis(pairs);
        List<PairTime> times = new ArrayList<>();
        for (TimedPair pair : pairs) {
            List<Open> open = pair.millis() < stallMillis
                    ? List.of()
                    : openOn(line.boards().get(pair.step()));
            times.add(new PairTime(pair.step(), pair.millis(), pair.hinted(), open));
        }
        return times;
    }

    private static List<Open> openOn(Board board) {
        List<Open> open = new ArrayList<>();
        for (OpenPair pair : OpenPair.allOn(board)) {
            open.add(new Open(DrawnMove.on(board, pair.move()), pair.type()));
        }
        return open;
    }
}
