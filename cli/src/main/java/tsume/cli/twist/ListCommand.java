package tsume.cli.twist;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Output;
import tsume.cli.common.Refusal;
import tsume.cli.text.Table;
import tsume.engine.Text;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.table.Distances;
import tsume.lab.Figures;
import tsume.lab.diagram.AtlasSheet;
import tsume.lab.twist.Unusable;

@Command(
        name = "list",
        description = "List every position at one distance, by case, each with a solution.",
        footer = {"  tsume twist list --depth 2 --svg mates.svg", "  tsume twist list --depth 9 --json"})
public final class ListCommand implements Runnable {
    /** Enough for any distance of Utsuro. */
    private static final int MAX_DIAGRAMS = 10_000;

    @Option(names = "--depth", paramLabel = "N", required = true, description = "The distance from the goal.")
    private String depthText;

    @Mixin
    private SvgOption svg;

    @Mixin
    private PuzzleOptions options;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Distances distances = Distances.upTo(horizon(), options.puzzle(), options.metric());
        int depth = Refusal.at("--depth", () -> Text.number(depthText, 0, distances.greatest()));
        List<Position> positions = distances.positionsAt(depth);
        List<List<Position>> cases = options.symmetries().classes(positions);
        String title = options.title() + ": " + Figures.counted(positions.size(), "position") + " at distance " + depth;
        svg.write(
                positions.size(),
                MAX_DIAGRAMS,
                "choose another --depth",
                () -> AtlasSheet.svg(distances, title, cases));
        output.print(
                () -> options.fields()
                        .with("depth", depth)
                        .with("positions", names(positions))
                        .with("classes", cases.stream().map(this::names).toList()),
                () -> List.of(List.of(title), table(distances, cases)));
    }

    /** Only the search can tell whether the puzzle goes so deep. */
    private int horizon() {
        int depth = Text.digits(Text.plain(depthText).trim());
        if (depth < 0) {
            throw new Refusal(
                    "--depth: " + Unusable.quote(depthText) + " is not a distance; use a whole number, such as 2");
        }
        return depth;
    }

    private List<String> names(List<Position> positions) {
        return positions.stream().map(options.puzzle()::format).toList();
    }

    private static List<String> table(Distances distances, List<List<Position>> cases) {
        Table table = new Table().right("Case").left("Position").left("Solution");
        for (int index = 0; index < cases.size(); index++) {
            String label = Integer.toString(index + 1);
            for (Position position : cases.get(index)) {
                table.row(label, distances.puzzle().format(position), Text.join(" ", distances.solve(position)));
                label = "";
            }
        }
        return table.lines();
    }
}
