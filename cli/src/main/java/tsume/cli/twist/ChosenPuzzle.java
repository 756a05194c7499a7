package tsume.cli.twist;

import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.cli.common.Environment;
import tsume.cli.common.InputText;
import tsume.cli.common.Reading;
import tsume.cli.common.Refusal;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.twist.FlatFormat;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Puzzles;
import tsume.engine.typed.TypedLine;
import tsume.lab.twist.Definition;
import tsume.lab.twist.FlatDefinition;
import tsume.lab.twist.State;
import tsume.lab.twist.Unusable;
import tsume.lab.twist.tws.Cube;
import tsume.lab.twist.tws.Scrambles;
import tsume.lab.twist.tws.TwsReader;

/** What {@code --puzzle} names. A flat puzzle also has a picture, which decides how its positions are written. */
final class ChosenPuzzle {
    private final Definition definition;
    private final @Nullable FlatDefinition flat;
    private @Nullable Scrambles scrambles;

    private ChosenPuzzle(Definition definition, @Nullable FlatDefinition flat) {
        this.definition = definition;
        this.flat = flat;
    }

    /** A built-in name wins over a file of the same name, which {@code ./} reaches. */
    static ChosenPuzzle named(String name, Environment environment) {
        String plain = Text.plain(name).toLowerCase(Locale.ROOT);
        if (List.of(Cube.NAME, "2x2x2").contains(plain)) {
            return new ChosenPuzzle(Cube.definition(), null);
        }
        if (Puzzles.isName(plain)) {
            return of(Puzzles.named(plain));
        }
        if (!InputText.looksLikeFile(name) && !name.contains(".") && !name.contains(File.separator)) {
            throw new Refusal(
                    "--puzzle: " + Unusable.quote(name) + " is neither built in nor a file; use " + String.join(", ", Puzzles.names()) + ", "
                            + Cube.NAME + " or a definition file");
        }
        String text = InputText.read(name, environment);
        return Reading.ofFile(
                name,
                environment,
                notes -> plain.endsWith(".tws") || TwsReader.recognises(text)
                        ? new ChosenPuzzle(TwsReader.read(text, "puzzle", notes), null)
                        : of(FlatFormat.parse(text, notes)));
    }

    private static ChosenPuzzle of(Puzzle puzzle) {
        FlatDefinition flat = new FlatDefinition(puzzle);
        return new ChosenPuzzle(flat.definition(), flat);
    }

    Definition definition() {
        return definition;
    }

    Optional<FlatDefinition> flat() {
        return Optional.ofNullable(flat);
    }

    Scrambles scrambles() {
        if (scrambles == null) {
            scrambles = new Scrambles(definition, flat == null);
        }
        return scrambles;
    }

    Metric usualMetric() {
        return flat == null ? Metric.HALF : Metric.QUARTER;
    }

    State parse(String text, Notes notes) {
        return flat == null
                ? scrambles().position(text, notes)
                : flat.state(flat.puzzle().parsePosition(text, notes));
    }

    /** The text of each position in a list. */
    List<TypedLine> split(String list, Notes notes) {
        return flat == null ? scrambles().split(list, notes) : flat.puzzle().splitPositions(list, notes);
    }

    String format(State state) {
        return flat == null ? scrambles().format(state) : flat.puzzle().format(flat.position(state));
    }
}
