package tsume.cli.shisen;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Output;
import tsume.cli.common.SeedOption;
import tsume.engine.Text;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Size;

/** The options that together fix a deal. */
final class DealOptions {
    @Mixin
    private BoardOption board;

    @Option(
            names = "--dealer",
            paramLabel = "D",
            description = "spread (default), plain or uniform. Only uniform deals can be unsolvable.")
    private Dealer dealer = Dealer.SPREAD;

    @Mixin
    private SeedOption seed;

    Size size() {
        return board.size();
    }

    Dealer dealer() {
        return dealer;
    }

    long seed() {
        return seed.value();
    }

    String title() {
        return board.title() + ", " + Text.keyword(dealer) + " dealer, seed " + seed();
    }

    Output.Fields fields() {
        return new Output.Fields()
                .with("board", size().toString())
                .with("dealer", Text.keyword(dealer))
                .with("seed", seed());
    }
}
