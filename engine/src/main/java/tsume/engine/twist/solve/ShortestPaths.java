package tsume.engine.twist.solve;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import tsume.engine.twist.group.Slots;
import tsume.engine.twist.solve.TurnOrder.Followers;

/** The shortest solutions that run through the positions where the two ends of a search have met. */
final class ShortestPaths {
    private final Slots.Transition[] steps;
    private final SearchTree nearStart;
    private final SearchTree nearGoal;
    private final int length;
    /** The numbers of the positions near the start from which a shortest solution leads on to the meeting. */
    private final Set<Integer> onPaths = new HashSet<>();

    ShortestPaths(
            Slots.Transition[] steps,
            Slots.Transition[] stepsBack,
            SearchTree nearStart,
            SearchTree nearGoal,
            List<int[]> meeting) {
        this.steps = steps;
        this.nearStart = nearStart;
        this.nearGoal = nearGoal;
        length = nearStart.depth() + nearGoal.distance(meeting.get(0));
        meeting.forEach(codes -> onPaths.add(nearStart.numberOf(codes)));
        Deque<int[]> open = new ArrayDeque<>(meeting);
        while (!open.isEmpty()) {
            int[] codes = open.pop();
            int distance = nearStart.distance(codes);
            for (Slots.Transition step : stepsBack) {
                int[] earlier = after(codes, step);
                if (distance > 0
                        && nearStart.distance(earlier) == distance - 1
                        && onPaths.add(nearStart.numberOf(earlier))) {
                    open.push(earlier);
                }
            }
        }
    }

    /** Time does not limit the first solution, which is found without going back. */
    SearchOutcome.Solved solutions(int[] start, TurnOrder order, int most, BooleanSupplier inTime) {
        Solutions found = new Solutions(most);
        for (int turn = 0; turn < steps.length && length > 0; turn++) {
            found.firstTurns.set(turn, isOnPath(after(start, steps[turn]), 1));
        }
        // A loop, since a puzzle of one or two moves can need more turns than the stack has room for.
        int[][] positions = new int[length + 1][];
        Followers[] followers = new Followers[length + 1];
        int[] tried = new int[length + 1];
        int[] sequence = new int[length];
        positions[0] = start;
        followers[0] = order.start();
        for (int made = 0; made >= 0 && !found.isFull(); ) {
            if (made == length) {
                found.add(sequence.clone());
                made--;
            } else if (tried[made] == followers[made].allowed.length) {
                if (!inTime.getAsBoolean()) {
                    return found.outcome(order, false);
                }
                made--;
            } else {
                sequence[made] = followers[made].allowed[tried[made]++];
                positions[made + 1] = after(positions[made], steps[sequence[made]]);
                if (isOnPath(positions[made + 1], made + 1)) {
                    followers[made + 1] = followers[made].after(sequence[made]);
                    tried[++made] = 0;
                }
            }
        }
        return found.outcome(order, true);
    }

    private boolean isOnPath(int[] codes, int made) {
        return made <= nearStart.depth()
                ? nearStart.distance(codes) == made && onPaths.contains(nearStart.numberOf(codes))
                : nearGoal.distance(codes) == length - made;
    }

    private static int[] after(int[] codes, Slots.Transition step) {
        int[] after = new int[codes.length];
        step.apply(codes, after);
        return after;
    }
}
