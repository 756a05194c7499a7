package tsume.engine.trainer;

import java.util.List;
import tsume.engine.Rng;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Sampler;

/** The random choices for one round of a seed. */
final class Dealer {
    private static final int FIRST_LAP_STREAM = -2;

    private final PuzzleTables tables;
    private final long seed;
    private final int round;
    private final Rng rng;

    Dealer(PuzzleTables tables, long seed, int round) {
        this.tables = tables;
        this.seed = seed;
        this.round = round;
        rng = new Rng(seed, round);
    }

    /** From 0. */
    int round() {
        return round;
    }

    int greatest() {
        return tables.distances().greatest();
    }

    /** Each distance is as likely as another. With none, each unsolved position is. */
    Position atOneOf(List<Integer> depths) {
        if (depths.isEmpty()) {
            return between(Options.nearest(tables), greatest());
        }
        // Seeds of the outward order spend no random number on a lone distance.
        boolean lone = depths.size() == 1 && tables.puzzle().extras().sampler() == Sampler.OUTWARD;
        int depth = lone ? depths.get(0) : rng.pick(depths);
        return between(depth, depth);
    }

    /** Each position at these distances is as likely as another. */
    Position between(int least, int most) {
        return tables.distances().draw(distance -> distance >= least && distance <= most, rng);
    }

    Position inAnyOrientation(Position position) {
        return rng.pick(tables.symmetries().classOf(position));
    }

    int below(int bound) {
        return rng.below(bound);
    }

    <T> T oneOf(List<T> items) {
        return rng.pick(items);
    }

    /** Each lap shows every item once, in a new order. */
    <T> T inLaps(List<T> items) {
        int[] order = new int[items.size()];
        for (int i = 0; i < order.length; i++) {
            order[i] = i;
        }
        new Rng(seed, FIRST_LAP_STREAM - round / order.length).shuffle(order, order.length);
        return items.get(order[round % order.length]);
    }
}
