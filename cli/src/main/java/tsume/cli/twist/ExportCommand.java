package tsume.cli.twist;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Output;
import tsume.cli.common.Refusal;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.tws.TwsWriter;
import tsume.engine.twist.model.Puzzle;
import tsume.lab.twist.Unusable;

@Command(
        name = "export",
        description = "Print a puzzle's definition, for twsearch or as a start for a puzzle of your own.",
        footer = {"  tsume twist export > utsuro.tws", "  tsume twist export --puzzle twiddle-4x3 --flat"})
public final class ExportCommand implements Runnable {
    @Option(names = "--puzzle", paramLabel = "P", description = PuzzleOptions.PUZZLE_HELP)
    private String name = PuzzleArgument.USUAL;

    @Option(names = "--flat", description = "Print the flat format, and not .tws.")
    private boolean flat;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Puzzle puzzle = PuzzleArgument.read(name, output.environment());
        String text = flat ? FlatFormat.write(checkedFlat(puzzle)) : TwsWriter.write(puzzle);
        output.print(
                () -> new Output.Fields()
                        .with("puzzle", puzzle.name())
                        .with("format", flat ? "flat" : "tws")
                        .with("definition", text),
                () -> List.of(text.lines().toList()));
    }

    private Puzzle checkedFlat(Puzzle puzzle) {
        if (!puzzle.isFlat()) {
            throw new Refusal(Unusable.quote(name) + " has no picture; leave out --flat");
        }
        return puzzle;
    }
}
