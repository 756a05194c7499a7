package tsume.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.text.Figures;
import tsume.cli.text.Table;
import tsume.engine.BadInput;
import tsume.engine.Text;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Position;
import tsume.lab.diagram.AtlasSheet;

@Command(
        name = "list",
        description = "List every position at one distance, by symmetry class, each with a solution.",
        footer = {"  tsume twist list --depth 2 --svg mates.svg", "  tsume twist list --depth 9 --json"})
final class ListCommand implements Runnable {
    @Option(names = "--depth", paramLabel = "N", required = true, description = "The distance from the goal.")
    private String depthText;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also draw the positions, as the site's atlas does.")
    private @Nullable Path svgFile;

    @Mixin
    private PuzzleOptions options;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Distances distances = options.distances();
        int depth = depthUpTo(distances.greatest());
        List<Position> positions = distances.positionsAt(depth);
        List<List<Position>> classes = options.symmetries().classes(positions);
        String title = options.title() + ": " + Figures.counted(positions.size(), "position") + " at distance " + depth;
        if (svgFile != null) {
            draw(svgFile, new AtlasSheet(distances, title, classes));
        }
        output.print(
                () -> options.fields()
                        .with("depth", depth)
                        .with("positions", names(positions))
                        .with("classes", classes.stream().map(this::names).toList()),
                () -> List.of(List.of(title), table(distances, classes)));
    }

    private static void draw(Path file, AtlasSheet sheet) {
        try {
            Files.writeString(file, sheet.svg());
        } catch (IOException e) {
            throw Refusal.of("write '" + file + "'", e, "name a file in a folder that you can write to");
        }
    }

    private int depthUpTo(int greatest) {
        try {
            return Text.number(depthText, 0, greatest);
        } catch (BadInput bad) {
            throw new Refusal("--depth: " + Wording.of(bad));
        }
    }

    private List<String> names(List<Position> positions) {
        return positions.stream().map(options.puzzle()::format).toList();
    }

    private static List<String> table(Distances distances, List<List<Position>> classes) {
        Table table = new Table().right("Class").left("Position").left("Solution");
        for (int index = 0; index < classes.size(); index++) {
            String label = Integer.toString(index + 1);
            for (Position position : classes.get(index)) {
                table.row(label, distances.puzzle().format(position), Text.join(" ", distances.solve(position)));
                label = "";
            }
        }
        return table.lines();
    }
}
