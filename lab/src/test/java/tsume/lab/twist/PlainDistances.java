package tsume.lab.twist;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The search that the fast ones are checked against: whole states in a hash map. */
public final class PlainDistances {
    private PlainDistances() {}

    public static Map<State, Integer> of(State goal, List<Move> turns) {
        List<Permutation> undoings =
                turns.stream().map(turn -> turn.permutation().inverse()).toList();
        Map<State, Integer> distances = new LinkedHashMap<>(Map.of(goal, 0));
        for (Deque<State> queue = new ArrayDeque<>(List.of(goal)); !queue.isEmpty(); ) {
            State state = queue.remove();
            int distance = distances.get(state);
            for (Permutation undoing : undoings) {
                State earlier = state.after(undoing);
                if (distances.putIfAbsent(earlier, distance + 1) == null) {
                    queue.add(earlier);
                }
            }
        }
        return distances;
    }
}
