package tsume.engine.twist.group;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.twist.model.Puzzle;

/** Reorders a chain's features until its last digits together fill most of a 64-bit word. */
public final class WideChains {
    private static final int WIDE_ENOUGH = 48;
    private static final int MAX_TRIES = 24;

    private final Puzzle puzzle;
    private final Features features;
    private final List<Feature> hidden;
    private StabiliserChain best;
    private long work;
    private int tries;

    private WideChains(Puzzle puzzle, StabiliserChain chain) {
        this.puzzle = puzzle;
        features = new Features(puzzle);
        hidden = features.hidden(chain.orbits());
        best = chain;
        work = chain.work();
    }

    public static StabiliserChain widest(Puzzle puzzle, StabiliserChain chain) {
        return new WideChains(puzzle, chain).search();
    }

    private StabiliserChain search() {
        List<Orbit> orbits = best.orbits();
        pair(best);
        for (boolean twistsLast : new boolean[] {false, true}) {
            for (Orbit last : orbits) {
                boolean tried = !twistsLast && last == orbits.get(orbits.size() - 1);
                if (!tried && (last.twists() > 1 || (last.kinds() > 1 && !twistsLast))) {
                    List<Orbit> order = new ArrayList<>(orbits);
                    order.remove(last);
                    order.add(last);
                    consider(features.telling(order, true, twistsLast)).ifPresent(this::pair);
                }
            }
        }
        return best;
    }

    /** Asks where the two pieces before the word are, as a pair. Their order can then join the word and double it. */
    private void pair(StabiliserChain chain) {
        List<ChainLevel> digits = chain.digits();
        int first = firstDigitOfWord(digits);
        if (first >= 2 && 2 * width(chain) <= Long.SIZE) {
            Feature one = digits.get(first - 2).feature;
            Feature other = digits.get(first - 1).feature;
            if (one.asksForOneSlot() && other.asksForOneSlot()) {
                List<Feature> paired = chain.features();
                paired.add(paired.indexOf(one), one.with(other));
                consider(paired);
            }
        }
    }

    private Optional<StabiliserChain> consider(List<Feature> telling) {
        if (width(best) >= WIDE_ENOUGH || work > StabiliserChain.MAX_WORK || tries++ >= MAX_TRIES) {
            return Optional.empty();
        }
        Optional<StabiliserChain> chain = StabiliserChain.over(puzzle, best.orbits(), telling, hidden);
        work += chain.isPresent() ? chain.get().work() : StabiliserChain.MAX_WORK;
        if (chain.isPresent() && width(chain.get()) > width(best)) {
            best = chain.get();
        }
        return chain;
    }

    /** How many positions share a word. */
    private static int width(StabiliserChain chain) {
        List<ChainLevel> digits = chain.digits();
        int width = 1;
        for (ChainLevel digit : digits.subList(firstDigitOfWord(digits), digits.size())) {
            width *= digit.size();
        }
        return width;
    }

    private static int firstDigitOfWord(List<ChainLevel> digits) {
        int first = digits.size();
        int width = 1;
        while (first > 0 && width * digits.get(first - 1).size() <= Long.SIZE) {
            width *= digits.get(--first).size();
        }
        return first;
    }
}
