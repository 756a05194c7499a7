package tsume.cli.common;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

public final class SeedOption {
    /** Keeps a seed that we choose short enough to retype. */
    private static final int FRESH_SEEDS = 1_000_000_000;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Seed.class,
            description = "The same seed gives the same result. Default: a fresh one, which is printed.")
    private @Nullable Long given;

    private final long fresh = ThreadLocalRandom.current().nextInt(FRESH_SEEDS);

    public long value() {
        return given == null ? fresh : given;
    }

    public boolean isGiven() {
        return given != null;
    }
}
