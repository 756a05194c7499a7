package tsume.engine.twist.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import tsume.engine.twist.model.Turn;

/** Shortest solutions as a search meets them, each as the numbers of its turns. */
final class Solutions {
    final BitSet firstTurns = new BitSet();

    private final List<int[]> kept = new ArrayList<>();
    private final int most;

    Solutions(int most) {
        this.most = most;
    }

    void add(int[] solution) {
        if (!isFull()) {
            kept.add(solution);
        }
    }

    void addAll(Solutions later) {
        later.kept.forEach(this::add);
        firstTurns.or(later.firstTurns);
    }

    boolean isEmpty() {
        return kept.isEmpty();
    }

    boolean isFull() {
        return kept.size() == most;
    }

    SearchOutcome.Solved outcome(TurnOrder order, boolean finished) {
        List<Turn> turns = order.turns();
        List<int[]> listed = new ArrayList<>();
        for (int i = 0; i < kept.size() && listed.size() < most; i++) {
            listed.addAll(order.listed(kept.get(i), most - listed.size()));
        }
        List<List<Turn>> solutions = new ArrayList<>();
        for (int[] numbers : listed) {
            List<Turn> solution = new ArrayList<>();
            for (int number : numbers) {
                solution.add(turns.get(number));
            }
            solutions.add(solution);
        }
        List<Turn> best = new ArrayList<>();
        for (int turn = firstTurns.nextSetBit(0); turn >= 0; turn = firstTurns.nextSetBit(turn + 1)) {
            best.add(turns.get(turn));
        }
        return new SearchOutcome.Solved(solutions, best, finished);
    }
}
