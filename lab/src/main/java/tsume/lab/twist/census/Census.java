package tsume.lab.twist.census;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import tsume.engine.twist.group.MixedRadixIndex;
import tsume.engine.twist.group.Slots;
import tsume.engine.twist.group.StabiliserChain;
import tsume.engine.twist.group.WideChains;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.solve.GoalLevels;
import tsume.engine.twist.solve.SearchTurns;
import tsume.lab.twist.Unusable;

/** Counts the positions at each distance from the goal, by an index that it derives from the definition. */
public final class Census {

    /** Narrow words are still far quicker than ranks, so they may take this much, or this many times the ranks' room. */
    private static final long SMALL_BYTES = 256L << 20;

    private static final int ROOM_FOR_SPEED = 16;

    private final MemoryEstimate estimate;
    private final Supplier<Sweep> sweeps;

    /** The counts run from distance 0. */
    public record Distribution(List<Long> counts, List<Position> farthest, Ending ending) {}

    public enum Ending {
        COMPLETE,
        DEPTH_REACHED,
        OUT_OF_MEMORY
    }

    private Census(MemoryEstimate estimate, Supplier<Sweep> sweeps) {
        this.estimate = estimate;
        this.sweeps = sweeps;
    }

    /** For a census that stops at some depth, and so may be of a puzzle of any size. */
    public static Census planFirstLevels(Puzzle puzzle, Metric metric, long memory) {
        try {
            return plan(puzzle, metric, memory);
        } catch (Unusable tooLarge) {
            return byKeys(puzzle, SearchTurns.of(puzzle, metric), memory);
        }
    }

    /**
     * Throws {@link Unusable}, with the figure, if the census needs more bytes than {@code memory}. With illegal
     * positions only the count itself can tell that, so it goes as far as it can.
     */
    public static Census plan(Puzzle puzzle, Metric metric, long memory) {
        List<Turn> turns = SearchTurns.of(puzzle, metric);
        if (puzzle.hasIllegalPositions()) {
            return byKeys(puzzle, turns, memory);
        }
        Census ranked = byRanks(puzzle, turns);
        Optional<StabiliserChain> chain = StabiliserChain.of(puzzle);
        Census chosen = ranked;
        if (chain.isPresent()) {
            BigInteger positions = chain.get().positions();
            // No layout does with less than two bits a position.
            new MemoryEstimate(positions, true, positions.shiftRight(2), positions.shiftRight(6)).check(memory);
            Optional<Census> wide = byWords(puzzle, chain.get(), turns);
            if (wide.isPresent() && wide.get().beats(ranked, memory)) {
                chosen = wide.get();
            }
        }
        chosen.estimate.check(memory);
        return chosen;
    }

    static Optional<Census> byWords(Puzzle puzzle, StabiliserChain chain, List<Turn> turns) {
        Optional<MixedRadixIndex> numbering =
                MixedRadixIndex.of(puzzle.goal(), WideChains.widest(puzzle, chain), turns);
        if (numbering.isEmpty()) {
            return Optional.empty();
        }
        WordLayout layout = new WordLayout(numbering.get(), turns.size());
        MemoryEstimate estimate = new MemoryEstimate(
                chain.positions(), true, BigInteger.valueOf(layout.bytes()), BigInteger.valueOf(layout.words()));
        return Optional.of(new Census(estimate, () -> new WordSweep(layout)));
    }

    static Census byRanks(Puzzle puzzle, List<Turn> turns) {
        Slots slots = new Slots(puzzle);
        BigInteger arrangements = slots.arrangements();
        BigInteger words = arrangements.shiftRight(6).add(BigInteger.ONE);
        BigInteger bytes = words.multiply(BigInteger.valueOf(RankSweep.BITS_PER_POSITION * Long.BYTES));
        return new Census(
                new MemoryEstimate(arrangements, false, bytes, words),
                () -> new RankSweep(slots, puzzle.goal(), turns, words.intValueExact()));
    }

    static Census byKeys(Puzzle puzzle, List<Turn> turns, long memory) {
        // More than can be kept, as each takes a word and two entries of a hash table.
        BigInteger bound = BigInteger.valueOf(memory / (2 * Long.BYTES) + 2);
        return new Census(
                new MemoryEstimate(bound, false, BigInteger.valueOf(memory), BigInteger.ONE),
                () -> new KeySweep(new GoalLevels(puzzle, turns), memory));
    }

    /** The number of positions, or else an upper bound on those that it will find. */
    public long mostPositions() {
        return estimate.positions().longValueExact();
    }

    /** Threads tell {@code progress} how many more positions they have found. */
    public Distribution run(int threads, int farthest, LongConsumer progress) {
        return run(threads, Integer.MAX_VALUE, farthest, progress);
    }

    public Distribution run(int threads, int maxDepth, int farthest, LongConsumer progress) {
        Sweep sweep = allocate();
        List<Long> counts = new ArrayList<>(List.of(1L));
        for (long left = mostPositions() - 1; left > 0; ) {
            if (counts.size() > maxDepth) {
                return new Distribution(counts, sweep.newest(farthest), Ending.DEPTH_REACHED);
            }
            long found = sweep.advance(threads, progress);
            if (found == Sweep.OUT_OF_MEMORY) {
                return new Distribution(counts, sweep.newest(farthest), Ending.OUT_OF_MEMORY);
            }
            if (found == 0) {
                break;
            }
            counts.add(found);
            left -= found;
        }
        return new Distribution(counts, sweep.newest(farthest), Ending.COMPLETE);
    }

    private Sweep allocate() {
        try {
            return sweeps.get();
        } catch (OutOfMemoryError e) {
            // A heap with the room may still lack it in one piece.
            throw estimate.refusal("Java could not set that aside");
        }
    }

    private boolean beats(Census ranked, long memory) {
        BigInteger room = ranked.estimate.bytes();
        boolean modest = estimate.bytes()
                        .compareTo(room.multiply(BigInteger.valueOf(ROOM_FOR_SPEED))
                                .max(BigInteger.valueOf(SMALL_BYTES)))
                <= 0;
        return estimate.bytes().compareTo(room) <= 0 || (modest && estimate.fits(memory));
    }
}
