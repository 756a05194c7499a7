package tsume.lab.twist.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import tsume.engine.twist.Metric;
import tsume.lab.twist.Definition;
import tsume.lab.twist.Move;
import tsume.lab.twist.State;
import tsume.lab.twist.group.Chain;
import tsume.lab.twist.group.Slots;

/** Finds shortest solutions by searching from both ends until they meet. The goal's end is kept for later positions. */
public final class Solver {
    private static final int SHELL_WORTH_A_THREAD = 10_000;

    private final List<Move> turns;
    private final Slots slots;
    private final Packing packing;
    private final Slots.Step[] steps;
    private final Slots.Step[] stepsBack;
    private final Optional<Chain> chain;
    private final Ball nearGoal;
    private final long memory;
    /** What the searches from earlier starts expanded. The more that is, the better the goal's end repays growing. */
    private long spentOnStarts;

    public Solver(Definition definition, Metric metric, long memory) {
        this.memory = memory;
        turns = definition.turns(metric);
        slots = new Slots(definition);
        packing = new Packing(slots);
        steps = slots.steps(turns);
        stepsBack = slots.stepsBack(turns);
        chain = Chain.of(definition);
        nearGoal = new Ball(packing, stepsBack, slots.encode(definition.goal()));
    }

    public Outcome solve(State state, BooleanSupplier inTime) {
        if (!slots.admits(state) || (chain.isPresent() && !chain.get().reaches(state))) {
            return new Outcome.Unsolvable();
        }
        int[] start = slots.encode(state);
        Ball nearStart = new Ball(packing, steps, start);
        long credit = spentOnStarts;
        List<int[]> meeting = nearStart.shellWithin(nearGoal);
        while (meeting.isEmpty()) {
            if (nearStart.shellSize() == 0 || nearGoal.shellSize() == 0) {
                return new Outcome.Unsolvable();
            }
            boolean fromGoal = nearGoal.shellSize() <= nearStart.shellSize() + credit;
            spentOnStarts += fromGoal ? 0 : nearStart.shellSize();
            Ball growing = fromGoal ? nearGoal : nearStart;
            Ball waiting = fromGoal ? nearStart : nearGoal;
            if (growing.shellSize() >= SHELL_WORTH_A_THREAD && growing.bytes() + waiting.bytes() <= memory / 2) {
                prepareBoth(growing, waiting, inTime);
            }
            if (!growing.grow(memory - waiting.bytes(), inTime)) {
                return new Outcome.Undecided(nearStart.radius() + nearGoal.radius() + 1);
            }
            meeting = growing.shellSize() < waiting.shellSize()
                    ? growing.shellWithin(waiting)
                    : waiting.shellWithin(growing);
        }
        return walk(start, nearStart, onShortestPaths(nearStart, meeting), meeting.get(0));
    }

    /** The other end is likely to grow next, so a second thread works on it for as long as this one takes. */
    private void prepareBoth(Ball growing, Ball waiting, BooleanSupplier inTime) {
        AtomicBoolean busy = new AtomicBoolean(true);
        CompletableFuture<Boolean> helper = CompletableFuture.supplyAsync(() -> waiting.prepare(memory / 2, busy::get));
        growing.prepare(memory / 2, inTime);
        busy.set(false);
        helper.join();
    }

    /** The numbers of the positions from which a shortest solution leads on to the meeting. */
    private Set<Integer> onShortestPaths(Ball nearStart, List<int[]> meeting) {
        Set<Integer> numbers = new HashSet<>();
        meeting.forEach(codes -> numbers.add(nearStart.numberOf(codes)));
        Deque<int[]> open = new ArrayDeque<>(meeting);
        while (!open.isEmpty()) {
            int[] codes = open.pop();
            int distance = nearStart.distance(codes);
            for (Slots.Step step : stepsBack) {
                int[] earlier = after(codes, step);
                if (distance > 0
                        && nearStart.distance(earlier) == distance - 1
                        && numbers.add(nearStart.numberOf(earlier))) {
                    open.push(earlier);
                }
            }
        }
        return numbers;
    }

    private Outcome walk(int[] start, Ball nearStart, Set<Integer> onPaths, int[] middle) {
        int length = nearStart.radius() + nearGoal.distance(middle);
        List<Move> moves = new ArrayList<>();
        List<Move> bestFirst = new ArrayList<>();
        int[] codes = start;
        for (int made = 1; made <= length; made++) {
            int[] before = codes;
            for (int turn = 0; turn < steps.length; turn++) {
                int[] next = after(before, steps[turn]);
                boolean best = made <= nearStart.radius()
                        ? nearStart.distance(next) == made && onPaths.contains(nearStart.numberOf(next))
                        : nearGoal.distance(next) == length - made;
                if (best && made == 1) {
                    bestFirst.add(turns.get(turn));
                }
                if (best && moves.size() < made) {
                    moves.add(turns.get(turn));
                    codes = next;
                }
            }
        }
        return new Outcome.Solved(moves, bestFirst);
    }

    private static int[] after(int[] codes, Slots.Step step) {
        int[] after = new int[codes.length];
        step.apply(codes, after);
        return after;
    }
}
