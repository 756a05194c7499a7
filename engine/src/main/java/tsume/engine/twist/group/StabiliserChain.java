package tsume.engine.twist.group;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/**
 * A stabiliser chain over features, built by the Schreier-Sims method. Each reachable position has exactly one answer
 * at each level, so the chain counts and recognises them without a search, whatever parities the puzzle obeys.
 */
public final class StabiliserChain {
    /** In stickers moved: about a tenth of a second. */
    static final long MAX_WORK = 100_000_000;

    private static final int MAX_STORED_STICKERS = 4_000_000;
    private static final int MAX_LEVELS = 1000;
    /** What a permutation costs beside its stickers, in both limits. */
    private static final int OVERHEAD = 32;

    private final Position goal;
    private final List<Orbit> orbits;
    private final List<ChainLevel> levels = new ArrayList<>();
    private final int telling;
    private final int cost;
    private final LongPredicate affordable;
    private long work;
    private long stored;

    private StabiliserChain(Position goal, List<Orbit> orbits, int telling, LongPredicate affordable) {
        this.affordable = affordable;
        this.goal = goal;
        this.orbits = orbits;
        this.telling = telling;
        cost = goal.stickers() + OVERHEAD;
    }

    /** Empty for a huge puzzle, and for one with large groups of identical pieces. */
    public static Optional<StabiliserChain> of(Puzzle puzzle) {
        List<Orbit> orbits = Orbit.of(puzzle);
        Features features = new Features(puzzle);
        List<Feature> hidden = features.hidden(orbits);
        Optional<StabiliserChain> chain = over(puzzle, orbits, features.telling(orbits, true, false), hidden);
        return chain.isPresent() || hidden.isEmpty()
                ? chain
                : over(puzzle, orbits, features.telling(orbits, false, false), hidden);
    }

    static Optional<StabiliserChain> over(
            Puzzle puzzle, List<Orbit> orbits, List<Feature> telling, List<Feature> hidden) {
        return over(puzzle, orbits, telling, hidden, work -> work <= MAX_WORK);
    }

    /** Gives up once the work so far is not affordable. */
    static Optional<StabiliserChain> over(
            Puzzle puzzle, List<Orbit> orbits, List<Feature> telling, List<Feature> hidden, LongPredicate affordable) {
        if (telling.size() + hidden.size() > MAX_LEVELS) {
            return Optional.empty();
        }
        StabiliserChain chain = new StabiliserChain(puzzle.goal(), orbits, telling.size(), affordable);
        Permutation identity = Permutation.identity(puzzle.goal().stickers());
        for (List<Feature> features : List.of(telling, hidden)) {
            for (Feature feature : features) {
                chain.levels.add(new ChainLevel(feature, identity));
            }
        }
        for (Move move : puzzle.moves()) {
            chain.include(0, move.permutation());
        }
        return chain.withinLimits() ? Optional.of(chain) : Optional.empty();
    }

    public BigInteger positions() {
        BigInteger positions = BigInteger.ONE;
        for (ChainLevel level : digits()) {
            positions = positions.multiply(BigInteger.valueOf(level.size()));
        }
        return positions;
    }

    /** For a state that {@link Slots#admits}. */
    public boolean reaches(Position position) {
        int[] images = new int[goal.stickers()];
        for (Orbit orbit : orbits) {
            orbit.carry(images, goal, position);
        }
        return passes(new Permutation(images), 0, telling);
    }

    /** The levels that tell positions apart. */
    List<ChainLevel> digits() {
        List<ChainLevel> digits = new ArrayList<>();
        for (ChainLevel level : levels.subList(0, telling)) {
            if (level.size() > 1) {
                digits.add(level);
            }
        }
        return digits;
    }

    List<ChainLevel> levels() {
        return levels;
    }

    List<ChainLevel> below(ChainLevel level) {
        return levels.subList(levels.indexOf(level) + 1, levels.size());
    }

    List<Feature> features() {
        List<Feature> features = new ArrayList<>();
        for (ChainLevel level : levels.subList(0, telling)) {
            features.add(level.feature);
        }
        return features;
    }

    List<Orbit> orbits() {
        return orbits;
    }

    long work() {
        return work;
    }

    private boolean withinLimits() {
        return affordable.test(work) && stored <= MAX_STORED_STICKERS;
    }

    private boolean passes(Permutation permutation, int from, int to) {
        Permutation rest = permutation;
        for (int depth = from; depth < to; depth++) {
            ChainLevel level = levels.get(depth);
            int answer = level.answer(rest);
            work += answer > 0 ? cost : level.feature.stickers().length + 4;
            if (answer < 0) {
                return false;
            }
            rest = answer == 0 ? rest : rest.then(level.waysBack.get(answer));
        }
        return true;
    }

    /** Tries each way with each generator once. A product is a new way, or else something for the next level. */
    private void include(int depth, Permutation generator) {
        if (passes(generator, depth, levels.size())) {
            return;
        }
        ChainLevel level = levels.get(depth);
        level.generators.add(generator);
        int known = level.size();
        for (int way = 0; way < level.size(); way++) {
            int count = level.generators.size();
            for (int i = way < known ? count - 1 : 0; i < count && withinLimits(); i++) {
                Permutation product = level.ways.get(way).then(level.generators.get(i));
                int answer = level.answer(product);
                work += 2L * cost;
                if (answer < 0) {
                    level.add(product);
                    stored += cost;
                } else {
                    include(depth + 1, answer == 0 ? product : product.then(level.waysBack.get(answer)));
                }
            }
        }
    }
}
