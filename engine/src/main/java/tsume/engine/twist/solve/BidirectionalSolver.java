package tsume.engine.twist.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import tsume.engine.Workers;
import tsume.engine.twist.group.IllegalCodes;
import tsume.engine.twist.group.Slots;
import tsume.engine.twist.group.StabiliserChain;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** Finds shortest solutions by searching from both ends until they meet. The goal's end is kept for later positions. */
public final class BidirectionalSolver {
    private static final int FRONTIER_WORTH_A_THREAD = 10_000;

    private final Puzzle puzzle;
    private final List<Turn> turns;
    private final Slots slots;
    private final IllegalCodes illegal;
    private final KeyPacking packing;
    private final Slots.Transition[] steps;
    private final Slots.Transition[] stepsBack;
    private final Optional<StabiliserChain> chain;
    private final SearchTree nearGoal;
    private final long memory;
    private final Workers workers;
    /** What the searches from earlier starts expanded. The more that is, the better the goal's end repays growing. */
    private long spentOnStarts;

    private long foundFromStarts;
    private volatile boolean preparing;

    public BidirectionalSolver(Puzzle puzzle, Metric metric, long memory, Workers workers) {
        this.puzzle = puzzle;
        this.memory = memory;
        this.workers = workers;
        turns = SearchTurns.of(puzzle, metric);
        slots = new Slots(puzzle);
        illegal = new IllegalCodes(puzzle, slots);
        packing = new KeyPacking(slots);
        steps = slots.steps(turns);
        stepsBack = slots.stepsBack(turns);
        chain = StabiliserChain.of(puzzle);
        nearGoal = new SearchTree(packing, stepsBack, illegal, slots.encode(puzzle.goal()));
    }

    public SearchOutcome solve(Position position, BooleanSupplier inTime) {
        if (!puzzle.isLegal(position)
                || !slots.admits(position)
                || (chain.isPresent() && !chain.get().reaches(position))) {
            return new SearchOutcome.Unsolvable();
        }
        int[] start = slots.encode(position);
        SearchTree nearStart = new SearchTree(packing, steps, illegal, start);
        SearchOutcome outcome = search(start, nearStart, inTime);
        foundFromStarts += nearStart.size();
        return outcome;
    }

    /** Over all the positions solved so far. Neither timing nor threads change it. */
    public long positionsSearched() {
        return foundFromStarts + nearGoal.size();
    }

    private SearchOutcome search(int[] start, SearchTree nearStart, BooleanSupplier inTime) {
        long credit = spentOnStarts;
        List<int[]> meeting = nearStart.frontierWithin(nearGoal);
        while (meeting.isEmpty()) {
            if (nearStart.frontierSize() == 0 || nearGoal.frontierSize() == 0) {
                return new SearchOutcome.Unsolvable();
            }
            boolean fromGoal = nearGoal.frontierSize() <= nearStart.frontierSize() + credit;
            spentOnStarts += fromGoal ? 0 : nearStart.frontierSize();
            SearchTree growing = fromGoal ? nearGoal : nearStart;
            SearchTree waiting = fromGoal ? nearStart : nearGoal;
            if (growing.frontierSize() >= FRONTIER_WORTH_A_THREAD && growing.bytes() + waiting.bytes() <= memory / 2) {
                prepareBoth(growing, waiting, inTime);
            }
            if (!growing.grow(memory - waiting.bytes(), inTime)) {
                return new SearchOutcome.Undecided(nearStart.depth() + nearGoal.depth() + 1);
            }
            meeting = growing.frontierSize() < waiting.frontierSize()
                    ? growing.frontierWithin(waiting)
                    : waiting.frontierWithin(growing);
        }
        return walk(start, nearStart, onShortestPaths(nearStart, meeting), meeting.get(0));
    }

    /** The other end is likely to grow next, so a second thread works on it for as long as this one takes. */
    private void prepareBoth(SearchTree growing, SearchTree waiting, BooleanSupplier inTime) {
        preparing = true;
        workers.forEach(2, task -> {
            if (task == 1) {
                waiting.prepare(memory / 2, () -> preparing);
                return;
            }
            growing.prepare(memory / 2, inTime);
            preparing = false;
        });
    }

    /** The numbers of the positions from which a shortest solution leads on to the meeting. */
    private Set<Integer> onShortestPaths(SearchTree nearStart, List<int[]> meeting) {
        Set<Integer> numbers = new HashSet<>();
        meeting.forEach(codes -> numbers.add(nearStart.numberOf(codes)));
        Deque<int[]> open = new ArrayDeque<>(meeting);
        while (!open.isEmpty()) {
            int[] codes = open.pop();
            int distance = nearStart.distance(codes);
            for (Slots.Transition step : stepsBack) {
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

    private SearchOutcome walk(int[] start, SearchTree nearStart, Set<Integer> onPaths, int[] middle) {
        int length = nearStart.depth() + nearGoal.distance(middle);
        List<Turn> moves = new ArrayList<>();
        List<Turn> bestFirst = new ArrayList<>();
        int[] codes = start;
        for (int made = 1; made <= length; made++) {
            int[] before = codes;
            for (int turn = 0; turn < steps.length; turn++) {
                int[] next = after(before, steps[turn]);
                boolean best = made <= nearStart.depth()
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
        return new SearchOutcome.Solved(moves, bestFirst);
    }

    private static int[] after(int[] codes, Slots.Transition step) {
        int[] after = new int[codes.length];
        step.apply(codes, after);
        return after;
    }
}
