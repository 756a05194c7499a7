package tsume.cli.shisen;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tsume.cli.common.Environment;
import tsume.cli.common.InputText;
import tsume.cli.common.Output;
import tsume.cli.common.Refusal;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.levels.Level;
import tsume.engine.shisen.levels.LevelFile;
import tsume.engine.shisen.picture.BoardReader;
import tsume.engine.shisen.picture.BoardReading;
import tsume.engine.shisen.picture.Box;
import tsume.engine.shisen.picture.Picture;

@Command(
        name = "read",
        description = "Read a board from a screenshot of any game. Equal pictures get equal numbers.",
        footer = {
            "  tsume shisen read stuck.png | tsume shisen solve -",
            "  tsume shisen read stuck.jpg --box 132,202,852,618 --board 18x8 --json"
        })
public final class ReadCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "IMAGE",
            description =
                    "A PNG or JPEG file of up to " + Picture.MAX_MEGAPIXELS + " megapixels, or - for standard input.")
    private String file;

    @Option(
            names = "--box",
            paramLabel = "LEFT,TOP,RIGHT,BOTTOM",
            description = "The board's edges, in pixels from the image's top left corner.")
    private Optional<Box> box = Optional.empty();

    @Option(names = "--board", paramLabel = "WxH", description = "The board's columns and rows.")
    private Optional<Size> size = Optional.empty();

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        Environment environment = output.environment();
        Picture picture = InputText.read(file, "an image", environment, in -> ImageFile.decode(in, file));
        BoardReading reading = Refusal.at(InputText.name(file), () -> BoardReader.read(picture, box, size))
                .trimmed();
        Board board = reading.board();
        List<Cell> unsure = reading.unsure();
        if (!unsure.isEmpty()) {
            environment.err().println("tsume: note: unsure of " + Text.join(", ", unsure));
        }
        output.print(() -> fields(reading), () -> List.of(lines(board)));
        return unsure.isEmpty() ? CommandLine.ExitCode.OK : Output.UNDECIDED;
    }

    /** Plain rows, under a level file's settings if it takes those to say what a wall is. */
    private static List<String> lines(Board board) {
        return LevelFile.write(new Level.Fixed("", NamedBoard.numbered(board)))
                .lines()
                .filter(line -> !board.walls().isEmpty() || !line.contains(":"))
                .toList();
    }

    private static Output.Fields fields(BoardReading reading) {
        int[][] rows = reading.board().rows();
        for (int[] row : rows) {
            Arrays.setAll(row, x -> Math.max(0, row[x]));
        }
        Box box = reading.box();
        return new Output.Fields()
                .with("rows", rows)
                .with(
                        "walls",
                        reading.board().walls().stream().map(Cell::toString).toList())
                .with("box", List.of(box.left(), box.top(), box.right(), box.bottom()))
                .with("unsure", reading.unsure().stream().map(Cell::toString).toList());
    }
}
