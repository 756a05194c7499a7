package tsume.cli.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tsume.cli.common.Converters;
import tsume.cli.common.Refusal;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Legend;
import tsume.engine.shisen.Slide;

/** The rules, and what the names in a board's text mean. They are named as in a level file and in a link. */
final class RuleOptions {
    @Option(
            names = "--bends",
            paramLabel = "N",
            converter = Converters.Bends.class,
            description = "The most that a path may have: 1, 2 (default) or 3.")
    private @Nullable Integer bends;

    @Option(
            names = "--border",
            paramLabel = "open|closed",
            description = "Whether paths may go round the board. Default: open.")
    private @Nullable Border border;

    @Option(
            names = "--slide",
            paramLabel = "WAY",
            description =
                    "Where tiles slide, before the first move and after each: none (default), down, up, left, right, rows-in, rows-out, columns-in or columns-out.")
    private @Nullable Slide slide;

    @Option(names = "--gravity", description = "The same as --slide down.")
    private boolean gravity;

    @Option(names = "--wall", paramLabel = "NAME", description = "A name that stands for a wall, such as '#'.")
    private List<String> walls = new ArrayList<>();

    @Option(names = "--empty", paramLabel = "NAME", description = "One more name for an empty cell, such as x or -1.")
    private List<String> empties = new ArrayList<>();

    @Option(
            names = "--same",
            paramLabel = "NAME,NAME",
            description = "Faces that match one another. Repeat it for each group. Dealt faces are numbers.")
    private List<String> same = new ArrayList<>();

    /** Those that were given, as {@code name=value}. */
    List<String> items() {
        List<String> items = new ArrayList<>();
        if (bends != null) {
            items.add("bends=" + bends);
        }
        if (border != null) {
            items.add("border=" + Text.keyword(border));
        }
        if (gravity && slide != null && slide != Slide.DOWN) {
            throw new BadInput(Problem.TWO_SLIDES, Text.keyword(slide));
        }
        if (gravity || slide != null) {
            items.add("slide=" + Text.keyword(Objects.requireNonNullElse(slide, Slide.DOWN)));
        }
        addNames("wall", walls, items);
        addNames("empty", empties, items);
        addNames("same", same, items);
        // A legend that contradicts itself is no fault of a file.
        var unused = Legend.of(new Params(items));
        return items;
    }

    private static void addNames(String option, List<String> names, List<String> items) {
        for (String name : names) {
            if (name.isBlank()) {
                throw new Refusal("--" + option + " is given no name; write one, in quotes if it is a sign, as in '#'");
            }
            items.add(option + "=" + name);
        }
    }
}
