package tsume.lab.twist;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/** The search that the fast ones are checked against: whole states in a hash map. */
public final class PlainDistances {
    private PlainDistances() {}

    public static Map<Position, Integer> of(Position goal, List<Turn> turns) {
        return of(goal, turns, position -> true);
    }

    public static Map<Position, Integer> of(Position goal, List<Turn> turns, Predicate<Position> legal) {
        List<Permutation> undoings =
                turns.stream().map(turn -> turn.permutation().inverse()).toList();
        Map<Position, Integer> distances = new LinkedHashMap<>(Map.of(goal, 0));
        for (Deque<Position> queue = new ArrayDeque<>(List.of(goal)); !queue.isEmpty(); ) {
            Position position = queue.remove();
            int distance = distances.get(position);
            for (Permutation undoing : undoings) {
                Position earlier = position.after(undoing);
                if (legal.test(earlier) && distances.putIfAbsent(earlier, distance + 1) == null) {
                    queue.add(earlier);
                }
            }
        }
        return distances;
    }
}
