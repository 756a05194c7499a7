package tsume.cli.shisen;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Environment;
import tsume.engine.shisen.Dealer;

/** The options that together fix a deal. */
final class DealOptions {
    @Mixin
    private LayoutOptions layout;

    @Option(
            names = "--dealer",
            paramLabel = "D",
            description = "spread (default), plain or uniform. Only uniform deals can be unsolvable.")
    private @Nullable Dealer dealer;

    LayoutOptions.Chosen read(Environment environment) {
        return layout.read(dealer, environment);
    }
}
