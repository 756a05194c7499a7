package tsume.cli;

import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.engine.Text;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Size;

/** The options that together fix a deal. */
final class DealOptions {
    /** Keeps a seed that we choose short enough to retype. */
    private static final int FRESH_SEEDS = 1_000_000_000;

    @Mixin
    private BoardOption board;

    @Option(
            names = "--dealer",
            paramLabel = "D",
            description = "spread (default), plain or uniform. Only uniform deals can be unsolvable.")
    private Dealer dealer = Dealer.SPREAD;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Seed.class,
            description = "The same seed gives the same result. Default: a fresh one, which is printed.")
    private long seed = ThreadLocalRandom.current().nextInt(FRESH_SEEDS);

    Size size() {
        return board.size();
    }

    Dealer dealer() {
        return dealer;
    }

    long seed() {
        return seed;
    }

    String title() {
        return board.title() + ", " + Text.keyword(dealer) + " dealer, seed " + seed;
    }

    Output.Fields fields() {
        return new Output.Fields()
                .with("board", size().toString())
                .with("dealer", Text.keyword(dealer))
                .with("seed", seed);
    }
}
