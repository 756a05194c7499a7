package tsume.engine.twist.group;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import tsume.engine.Rng;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/**
 * Every permutation that a puzzle's moves make, legal or not. It follows identical pieces one by one, so it stays small
 * where a chain that counts positions would not.
 */
public final class MoveGroup {
    private final StabiliserChain chain;

    private MoveGroup(StabiliserChain chain) {
        this.chain = chain;
    }

    /** Empty for a huge puzzle, and once the work so far, in stickers moved, is not affordable. */
    public static Optional<MoveGroup> of(Puzzle puzzle, LongPredicate affordable) {
        List<Orbit> orbits = Orbit.of(puzzle);
        Features features = new Features(puzzle);
        return StabiliserChain.over(puzzle, orbits, features.unique(orbits), features.hidden(orbits), affordable)
                .map(MoveGroup::new);
    }

    /** Whether some piece has left its orbit, or the pieces that have no copy lie as no moves could lay them. */
    public boolean rulesOut(Position position) {
        for (Orbit orbit : chain.orbits()) {
            if (!orbit.holdsItsPieces(position)) {
                return true;
            }
        }
        return !chain.reaches(position);
    }

    /**
     * A uniformly random member, followed by {@code last}. Each piece in turn gets one of the places still open to it,
     * counted from the lowest. So the result does not depend on how the chain was built.
     */
    public Permutation pick(Rng rng, Permutation last) {
        Permutation picked = last;
        for (ChainLevel level : chain.levels()) {
            Permutation rest = picked;
            int sticker = level.feature.stickers()[0];
            List<Permutation> ways = new ArrayList<>(level.ways);
            ways.sort((one, other) -> rest.image(one.image(sticker)) - rest.image(other.image(sticker)));
            picked = rng.pick(ways).then(rest);
        }
        return picked;
    }
}
