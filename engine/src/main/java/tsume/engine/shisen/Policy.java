package tsume.engine.shisen;

import tsume.engine.Rng;

/** How a simulated player chooses among the legal pairs. */
public enum Policy implements Playout.Chooser {
    /** Any, with equal chance. */
    RANDOM,
    /** As random, but among kinds with only two tiles left where there is one. */
    LAST_TWO,
    /** The one that the hint would show. */
    HINT;

    @Override
    public int choose(Pairs pairs, Rng rng) {
        return switch (this) {
            case RANDOM -> pairs.legal(rng.below(pairs.legalCount()));
            case LAST_TWO -> chooseLastTwo(pairs, rng);
            case HINT -> pairs.hinted();
        };
    }

    private static int chooseLastTwo(Pairs pairs, Rng rng) {
        int count = 0;
        for (int i = 0; i < pairs.legalCount(); i++) {
            count += pairs.isLastOfItsKind(pairs.legal(i)) ? 1 : 0;
        }
        if (count == 0) {
            return RANDOM.choose(pairs, rng);
        }
        int skip = rng.below(count);
        for (int i = 0; ; i++) {
            if (pairs.isLastOfItsKind(pairs.legal(i)) && skip-- == 0) {
                return pairs.legal(i);
            }
        }
    }
}
