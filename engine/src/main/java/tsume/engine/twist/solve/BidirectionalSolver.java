package tsume.engine.twist.solve;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import tsume.engine.Workers;
import tsume.engine.twist.group.IllegalCodes;
import tsume.engine.twist.group.Slots;
import tsume.engine.twist.group.StabiliserChain;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.pattern.PatternTables;

/** Searches from both ends until they meet. The goal's end is kept for later positions. */
final class BidirectionalSolver {
    private static final int FRONTIER_WORTH_A_THREAD = 10_000;
    /** That of storing one position, and of each word of its key, in the units of {@link PatternTables}. */
    private static final int POSITION_COST = 30;

    private static final int WORD_COST = 15;

    private final Puzzle puzzle;
    private final TurnOrder order;
    private final Slots slots;
    private final IllegalCodes illegal;
    private final KeyPacking packing;
    private final Slots.Transition[] steps;
    private final Slots.Transition[] stepsBack;
    private final Optional<StabiliserChain> chain;
    private final Workers workers;
    private int[] start;
    private SearchTree nearStart;
    private SearchTree nearGoal;
    private List<int[]> meeting;
    private boolean outOfRoom;
    /** What the searches from earlier starts expanded. The more that is, the better the goal's end repays growing. */
    private long credit;

    private long expandedFromStart;
    private long foundEarlier;
    private volatile boolean preparing;

    BidirectionalSolver(Puzzle puzzle, TurnOrder order, Workers workers) {
        this.puzzle = puzzle;
        this.order = order;
        this.workers = workers;
        slots = new Slots(puzzle);
        illegal = new IllegalCodes(puzzle, slots);
        packing = new KeyPacking(slots);
        steps = slots.steps(order.turns());
        stepsBack = slots.stepsBack(order.turns());
        chain = StabiliserChain.of(puzzle);
        start = slots.encode(puzzle.goal());
        nearGoal = new SearchTree(packing, stepsBack, illegal, start);
        nearStart = new SearchTree(packing, steps, illegal, start);
        meeting = List.of(start);
        foundEarlier = -nearStart.size();
    }

    /** False if the position is known to be unsolvable without a search. The same one again goes on where it was. */
    boolean startFrom(Position position) {
        if (!puzzle.isLegal(position)
                || !slots.admits(position)
                || (chain.isPresent() && !chain.get().reaches(position))) {
            return false;
        }
        int[] codes = slots.encode(position);
        if (!Arrays.equals(codes, start)) {
            start = codes;
            credit += expandedFromStart;
            restart();
        }
        return true;
    }

    /** Gives up the memory of both ends. */
    void forget() {
        foundEarlier += nearGoal.size();
        nearGoal = new SearchTree(packing, stepsBack, illegal, slots.encode(puzzle.goal()));
        credit = 0;
        restart();
    }

    /** Grows the ends until they meet, or else show that no solution has up to so many moves. */
    SearchOutcome search(int length, int most, long memory, BooleanSupplier inTime) {
        while (meeting.isEmpty()) {
            if (nearStart.frontierSize() == 0 || nearGoal.frontierSize() == 0) {
                return new SearchOutcome.Unsolvable();
            }
            if (reach() >= length || !grow(memory, inTime)) {
                return new SearchOutcome.Undecided(reach() + 1);
            }
        }
        return new ShortestPaths(steps, stepsBack, nearStart, nearGoal, meeting).solutions(start, order, most, inTime);
    }

    /** What {@link #search} would cost if the ends kept growing as they last did. */
    long cost(int length, long memory) {
        double growth = (nearStart.depth() > nearGoal.depth() ? nearStart : nearGoal).growth();
        double fromStart = nearStart.frontierSize();
        double fromGoal = nearGoal.frontierSize();
        double expanded = 0;
        for (int reach = reach(); reach < length && meeting.isEmpty(); reach++) {
            if (fromGoal <= fromStart + credit) {
                expanded += fromGoal;
                fromGoal *= growth;
            } else {
                expanded += fromStart;
                fromStart *= growth;
            }
        }
        double bytes = (nearStart.size() + nearGoal.size() + expanded * growth) * KeySet.peakBytesEach(packing.words);
        return expanded > 0 && (outOfRoom || bytes > memory)
                ? PatternTables.NEVER
                : (long) (expanded * steps.length * (POSITION_COST + WORD_COST * packing.words));
    }

    long bytes() {
        return nearStart.bytes() + nearGoal.bytes();
    }

    long positionsSearched() {
        return foundEarlier + nearStart.size() + nearGoal.size();
    }

    private int reach() {
        return nearStart.depth() + nearGoal.depth();
    }

    private void restart() {
        foundEarlier += nearStart.size();
        nearStart = new SearchTree(packing, steps, illegal, start);
        meeting = nearStart.frontierWithin(nearGoal);
        expandedFromStart = 0;
        outOfRoom = false;
    }

    private boolean grow(long memory, BooleanSupplier inTime) {
        boolean fromGoal = nearGoal.frontierSize() <= nearStart.frontierSize() + credit;
        SearchTree growing = fromGoal ? nearGoal : nearStart;
        SearchTree waiting = fromGoal ? nearStart : nearGoal;
        int frontier = growing.frontierSize();
        if (frontier >= FRONTIER_WORTH_A_THREAD && workers.count() > 1 && bytes() <= memory / 2) {
            prepareBoth(growing, waiting, memory / 2, inTime);
        }
        if (!growing.grow(memory - waiting.bytes(), inTime)) {
            outOfRoom = inTime.getAsBoolean();
            return false;
        }
        expandedFromStart += fromGoal ? 0 : frontier;
        meeting = growing.frontierSize() < waiting.frontierSize()
                ? growing.frontierWithin(waiting)
                : waiting.frontierWithin(growing);
        return true;
    }

    /** The other end is likely to grow next, so a second thread works on it for as long as this one takes. */
    private void prepareBoth(SearchTree growing, SearchTree waiting, long memoryEach, BooleanSupplier inTime) {
        preparing = true;
        workers.forEach(2, task -> {
            if (task == 1) {
                waiting.prepare(memoryEach, () -> preparing);
                return;
            }
            growing.prepare(memoryEach, inTime);
            preparing = false;
        });
    }
}
