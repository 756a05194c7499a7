package tsume.cli;

import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

final class SeedOption {
    /** Keeps a seed that we choose short enough to retype. */
    private static final int FRESH_SEEDS = 1_000_000_000;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Seed.class,
            description = "The same seed gives the same result. Default: a fresh one, which is printed.")
    private long seed = ThreadLocalRandom.current().nextInt(FRESH_SEEDS);

    long value() {
        return seed;
    }
}
