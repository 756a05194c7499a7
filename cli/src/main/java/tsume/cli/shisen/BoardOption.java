package tsume.cli.shisen;

import picocli.CommandLine.Option;
import tsume.engine.Text;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Size;

final class BoardOption {
    @Option(
            names = "--board",
            paramLabel = "B",
            description = "easy, normal (default), hard or WIDTHxHEIGHT, up to 30x16.")
    private Size size = Preset.NORMAL.size();

    Size size() {
        return size;
    }

    /** {@code easy (8x6)}, or the bare size where it is no preset. */
    String title() {
        return size.preset()
                .map(preset -> Text.keyword(preset) + " (" + size + ")")
                .orElse(size.toString());
    }
}
