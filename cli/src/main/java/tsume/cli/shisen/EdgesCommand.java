package tsume.cli.shisen;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tsume.cli.common.Output;
import tsume.cli.text.Table;
import tsume.engine.shisen.Edges;
import tsume.lab.Figures;

@Command(
        name = "edges",
        description = "Count the pairs along each side of a full board, and how many of them link.",
        footer = "  tsume shisen edges --board hard")
public final class EdgesCommand implements Runnable {
    @Mixin
    private BoardOption board;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Edges edges = Edges.of(board.size());
        Map<String, Edges.Side> sides = new LinkedHashMap<>();
        sides.put("top", edges.top());
        sides.put("bottom", edges.bottom());
        sides.put("left", edges.left());
        sides.put("right", edges.right());
        output.print(() -> fields(sides, edges.edgeTiles()), () -> sections(sides, edges.edgeTiles()));
    }

    private Output.Fields fields(Map<String, Edges.Side> sides, int edgeTiles) {
        Output.Fields fields = new Output.Fields()
                .with("board", board.size().toString())
                .with("tiles", board.size().cells())
                .with("edgeTiles", edgeTiles);
        sides.forEach((name, side) -> fields.with(
                name,
                new Output.Fields()
                        .with("tiles", side.tiles())
                        .with("pairs", side.pairs())
                        .with("linked", side.linked())));
        return fields;
    }

    private List<List<String>> sections(Map<String, Edges.Side> sides, int edgeTiles) {
        Table table = new Table().left("Side").right("Tiles").right("Pairs").right("That link");
        sides.forEach((name, side) -> table.row(name, side.tiles(), side.pairs(), side.linked()));
        String title = board.title() + ": " + edgeTiles + " of "
                + Figures.counted(board.size().cells(), "tile") + " on the edge";
        return List.of(List.of(title), table.lines());
    }
}
