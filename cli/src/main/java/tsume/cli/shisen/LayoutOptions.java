package tsume.cli.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Converters;
import tsume.cli.common.Environment;
import tsume.cli.common.Output;
import tsume.cli.common.SeedOption;
import tsume.engine.Text;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.levels.Level;

/** The options that fix the tiles, their places and the seed. */
final class LayoutOptions {
    @Mixin
    private BoardOption board;

    @Option(
            names = "--kinds",
            paramLabel = "N",
            converter = Converters.Kinds.class,
            description = "How many kinds to deal. Default: four tiles of each, up to 36 kinds.")
    private @Nullable Integer kinds;

    @Mixin
    private SeedOption seed;

    /** A level with the seed to use, and the words for it. */
    record Chosen(Level.Dealt level, long seed, String shape) {
        Size size() {
            return level.layout().size();
        }

        String title() {
            return shape + ", " + Text.keyword(level.dealer()) + " dealer, seed " + seed;
        }

        Output.Fields fields() {
            return new Output.Fields()
                    .with("board", size().toString())
                    .with("dealer", Text.keyword(level.dealer()))
                    .with("seed", seed);
        }
    }

    Chosen read(@Nullable Dealer dealer, Environment environment) {
        List<String> given = new ArrayList<>();
        if (kinds != null) {
            given.add("kinds=" + kinds);
        }
        if (dealer != null) {
            given.add("dealer=" + Text.keyword(dealer));
        }
        if (seed.isGiven()) {
            given.add("seed=" + seed.value());
        }
        Level.Dealt level = board.read(given, environment);
        return new Chosen(level, Objects.requireNonNullElse(level.seed(), seed.value()), board.title(level));
    }
}
