package tsume.lab.twist.census;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.LongConsumer;
import tsume.engine.twist.group.Slots;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;
import tsume.jvm.Threads;

/** Moves one position at a time. It serves puzzles whose many identical pieces leave no small last digits. */
final class RankSweep implements Sweep {
    static final int BITS_PER_POSITION = 3;

    private static final int WORDS_IN_CHUNK = 1 << 10;

    private final Slots slots;
    private final Slots.Transition[] stepsBack;
    private final long[] known;
    private final long[] frontier;
    private final AtomicLongArray found;

    RankSweep(Slots slots, Position goal, List<Turn> turns, int words) {
        this.slots = slots;
        stepsBack = slots.stepsBack(turns);
        known = new long[words];
        frontier = new long[words];
        found = new AtomicLongArray(words);
        long rank = new Ranking(slots.orbits()).rank(slots.encode(goal));
        known[(int) (rank / Long.SIZE)] = 1L << rank;
        frontier[(int) (rank / Long.SIZE)] = 1L << rank;
    }

    @Override
    public long advance(int threads, LongConsumer progress) {
        long count = new Threads(threads).sum((known.length - 1) / WORDS_IN_CHUNK + 1, chunk -> {
            int first = chunk * WORDS_IN_CHUNK;
            long more = expand(first, first + Math.min(WORDS_IN_CHUNK, known.length - first));
            progress.accept(more);
            return more;
        });
        for (int word = 0; count > 0 && word < known.length; word++) {
            frontier[word] = found.getPlain(word) & ~known[word];
            known[word] |= frontier[word];
        }
        return count;
    }

    @Override
    public List<Position> newest(int most) {
        List<Position> positions = new ArrayList<>();
        Ranking ranking = new Ranking(slots.orbits());
        int[] codes = new int[slots.count()];
        for (int word = 0; word < frontier.length; word++) {
            for (long bits = frontier[word]; bits != 0 && positions.size() < most; bits &= bits - 1) {
                ranking.unrank((long) word * Long.SIZE + Long.numberOfTrailingZeros(bits), codes);
                positions.add(slots.decode(codes));
            }
        }
        return positions;
    }

    private long expand(int first, int end) {
        Ranking ranking = new Ranking(slots.orbits());
        int[] codes = new int[slots.count()];
        int[] earlier = new int[slots.count()];
        long count = 0;
        for (int word = first; word < end; word++) {
            for (long bits = frontier[word]; bits != 0; bits &= bits - 1) {
                ranking.unrank((long) word * Long.SIZE + Long.numberOfTrailingZeros(bits), codes);
                for (Slots.Transition step : stepsBack) {
                    step.apply(codes, earlier);
                    count += claim(ranking.rank(earlier)) ? 1 : 0;
                }
            }
        }
        return count;
    }

    private boolean claim(long rank) {
        int word = (int) (rank / Long.SIZE);
        long bit = 1L << rank;
        return ((known[word] | found.getPlain(word)) & bit) == 0
                && (found.getAndAccumulate(word, bit, (a, b) -> a | b) & bit) == 0;
    }
}
