package tsume.cli.shisen;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Environment;
import tsume.cli.common.InputText;
import tsume.cli.common.Refusal;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.levels.Level;
import tsume.engine.shisen.levels.LevelText;
import tsume.lab.Figures;
import tsume.lab.shisen.RuleWords;

/** The shape to fill, with its rules. */
final class BoardOption {
    @Option(
            names = "--board",
            paramLabel = "B",
            description = "easy, normal (default), hard or WIDTHxHEIGHT, up to 30x16.")
    private @Nullable Size size;

    @Option(
            names = "--layout",
            paramLabel = "FILE",
            description = "The shape to fill: a level file, or rows in which any name is a place and a dot is a hole.")
    private @Nullable String file;

    @Mixin
    private LevelOptions levels;

    /** @param dealing options for dealing, as {@code name=value} */
    Level.Dealt read(List<String> dealing, Environment environment) {
        if (file != null) {
            if (size != null) {
                throw new Refusal("a layout has its own size; leave out --board or --layout");
            }
            return levels.layout(file, dealing, environment);
        }
        Params params = new Params(
                Stream.concat(levels.rules().items().stream(), dealing.stream()).toList());
        if (levels.picksOne() || params.has("wall") || params.has("empty")) {
            throw new Refusal(
                    "--wall, --empty and --level say how to read a file; name one with --layout, or leave them out");
        }
        return LevelText.dealing("", Layout.of(Objects.requireNonNullElse(size, Preset.NORMAL.size())), params);
    }

    /** Such as {@code easy (8x6)}, {@code 18x8 with gravity} or {@code 'moat.txt' (8x6) with 1 bend, 12 kinds}. */
    String title(Level.Dealt level) {
        Size dealt = level.layout().size();
        Optional<String> name = file == null ? dealt.preset().map(Text::keyword) : Optional.of(InputText.name(file));
        List<String> rules = RuleWords.of(level.rules());
        if (level.kinds() != Layout.IN_FOURS) {
            rules.add(Figures.counted(level.kinds(), "kind"));
        }
        return name.map(known -> known.replaceAll("\\p{Cc}", " ") + " (" + dealt + ")")
                        .orElse(dealt.toString())
                + (rules.isEmpty() ? "" : " with " + String.join(", ", rules));
    }
}
