package tsume.cli.shisen;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tsume.cli.common.Output;
import tsume.cli.text.Table;
import tsume.engine.shisen.Edges;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.levels.Level;
import tsume.lab.Figures;

@Command(
        name = "edges",
        description = "Count the pairs along each side of a full board or layout, and how many of them link.",
        footer = "  tsume shisen edges --board hard")
public final class EdgesCommand implements Runnable {
    @Mixin
    private BoardOption board;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Level.Dealt level = board.read(List.of(), output.environment());
        Edges edges = Edges.of(level.layout(), level.rules());
        Map<String, Edges.Side> sides = new LinkedHashMap<>();
        sides.put("top", edges.top());
        sides.put("bottom", edges.bottom());
        sides.put("left", edges.left());
        sides.put("right", edges.right());
        output.print(
                () -> fields(level.layout(), sides, edges.edgeTiles()),
                () -> sections(level, sides, edges.edgeTiles()));
    }

    private Output.Fields fields(Layout layout, Map<String, Edges.Side> sides, int edgeTiles) {
        Output.Fields fields = new Output.Fields()
                .with("board", layout.size().toString())
                .with("tiles", layout.places())
                .with("edgeTiles", edgeTiles);
        sides.forEach((name, side) -> fields.with(
                name,
                new Output.Fields()
                        .with("tiles", side.tiles())
                        .with("pairs", side.pairs())
                        .with("linked", side.linked())));
        return fields;
    }

    private List<List<String>> sections(Level.Dealt level, Map<String, Edges.Side> sides, int edgeTiles) {
        Table table = new Table().left("Side").right("Tiles").right("Pairs").right("That link");
        sides.forEach((name, side) -> table.row(name, side.tiles(), side.pairs(), side.linked()));
        String title = board.title(level) + ": " + edgeTiles + " of "
                + Figures.counted(level.layout().places(), "tile") + " on the edge";
        return List.of(List.of(title), table.lines());
    }
}
