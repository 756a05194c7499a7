package tsume.cli.twist;

import java.io.File;
import java.util.Locale;
import tsume.cli.common.Environment;
import tsume.cli.common.InputText;
import tsume.cli.common.Reading;
import tsume.cli.common.Refusal;
import tsume.engine.Text;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.format.tws.Cube;
import tsume.engine.twist.format.tws.TwsReader;
import tsume.engine.twist.model.Puzzle;
import tsume.lab.twist.Unusable;

/** Reads what {@code --puzzle} names. */
final class PuzzleArgument {
    static final String USUAL = "utsuro";

    private PuzzleArgument() {}

    /**
     * The default, Twiddle and the cube win over a file of the same name, which {@code ./} reaches. Other ready-made
     * puzzles do not, so that a new one never hides a user's file.
     */
    static Puzzle read(String name, Environment environment) {
        String plain = Text.plain(name).toLowerCase(Locale.ROOT);
        if (Cube.isName(plain)) {
            return Cube.puzzle();
        }
        boolean reserved = plain.equals(USUAL) || plain.startsWith("twiddle");
        if ((reserved || !InputText.looksLikeFile(name)) && Puzzles.isName(plain)) {
            return Puzzles.named(plain);
        }
        if (!InputText.looksLikeFile(name) && !name.contains(".") && !name.contains(File.separator)) {
            throw new Refusal("--puzzle: " + Unusable.quote(name) + " is neither built in nor a file; use "
                    + String.join(", ", Puzzles.names()) + ", " + Cube.NAME + " or a definition file");
        }
        String text = InputText.read(name, environment);
        return Reading.ofFile(
                name,
                environment,
                notes -> plain.endsWith(".tws") || TwsReader.recognises(text)
                        ? TwsReader.read(text, "puzzle", notes)
                        : FlatFormat.parse(text, notes));
    }
}
