package tsume.lab.twist.census;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import tsume.engine.twist.Metric;
import tsume.lab.twist.Definition;
import tsume.lab.twist.Move;
import tsume.lab.twist.State;
import tsume.lab.twist.group.Chain;
import tsume.lab.twist.group.Odometer;
import tsume.lab.twist.group.Slots;
import tsume.lab.twist.group.WideChains;

/** Counts the positions at each distance from the goal, by an index that it derives from the definition. */
public final class Census {

    /** Narrow words are still far quicker than ranks, so they may take this much, or this many times the ranks' room. */
    private static final long SMALL_BYTES = 256L << 20;

    private static final int ROOM_FOR_SPEED = 16;

    private final Need need;
    private final Supplier<Sweep> sweeps;

    /** The counts run from distance 0. */
    public record Result(List<Long> counts, List<State> farthest) {}

    private Census(Need need, Supplier<Sweep> sweeps) {
        this.need = need;
        this.sweeps = sweeps;
    }

    /** Throws {@link Unusable}, with the figure, if the census needs more bytes than {@code memory}. */
    public static Census plan(Definition definition, Metric metric, long memory) {
        List<Move> turns = definition.turns(metric);
        Census ranked = byRanks(definition, turns);
        Optional<Chain> chain = Chain.of(definition);
        Census chosen = ranked;
        if (chain.isPresent()) {
            BigInteger positions = chain.get().positions();
            // No layout does with less than two bits a position.
            new Need(positions, true, positions.shiftRight(2), positions.shiftRight(6)).check(memory);
            Optional<Census> wide = byWords(definition, chain.get(), turns);
            if (wide.isPresent() && wide.get().beats(ranked, memory)) {
                chosen = wide.get();
            }
        }
        chosen.need.check(memory);
        return chosen;
    }

    static Optional<Census> byWords(Definition definition, Chain chain, List<Move> turns) {
        Optional<Odometer> odometer = Odometer.of(definition.goal(), WideChains.widest(definition, chain), turns);
        if (odometer.isEmpty()) {
            return Optional.empty();
        }
        WordLayout layout = new WordLayout(odometer.get(), turns.size());
        Need need = new Need(
                chain.positions(), true, BigInteger.valueOf(layout.bytes()), BigInteger.valueOf(layout.words()));
        return Optional.of(new Census(need, () -> new WordSweep(layout)));
    }

    static Census byRanks(Definition definition, List<Move> turns) {
        Slots slots = new Slots(definition);
        BigInteger arrangements = slots.arrangements();
        BigInteger words = arrangements.shiftRight(6).add(BigInteger.ONE);
        BigInteger bytes = words.multiply(BigInteger.valueOf(RankSweep.BITS_PER_POSITION * Long.BYTES));
        return new Census(
                new Need(arrangements, false, bytes, words),
                () -> new RankSweep(slots, definition.goal(), turns, words.intValueExact()));
    }

    /** The number of positions, or an upper bound where identical pieces hide it. */
    public long mostPositions() {
        return need.positions().longValueExact();
    }

    /** Threads tell {@code progress} how many more positions they have found. */
    public Result run(int threads, int farthest, LongConsumer progress) {
        Sweep sweep = allocate();
        List<Long> counts = new ArrayList<>(List.of(1L));
        for (long left = mostPositions() - 1; left > 0; ) {
            long found = sweep.advance(threads, progress);
            if (found == 0) {
                break;
            }
            counts.add(found);
            left -= found;
        }
        return new Result(counts, sweep.newest(farthest));
    }

    private Sweep allocate() {
        try {
            return sweeps.get();
        } catch (OutOfMemoryError e) {
            // A heap with the room may still lack it in one piece.
            throw need.refusal("Java could not set that aside");
        }
    }

    private boolean beats(Census ranked, long memory) {
        BigInteger room = ranked.need.bytes();
        boolean modest = need.bytes()
                        .compareTo(room.multiply(BigInteger.valueOf(ROOM_FOR_SPEED))
                                .max(BigInteger.valueOf(SMALL_BYTES)))
                <= 0;
        return need.bytes().compareTo(room) <= 0 || (modest && need.fits(memory));
    }
}
