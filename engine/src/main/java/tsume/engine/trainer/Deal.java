package tsume.engine.trainer;

import tsume.engine.twist.model.Position;

/** One round of one seed. A position may come up again by chance, but a runner who meets a deal again knows it. */
record Deal(long seed, int round, Position start) {
    String key() {
        return seed + "/" + round + "/" + start.pieces();
    }
}
