package tsume.cli.shisen;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tsume.cli.common.Output;
import tsume.cli.text.BoardDrawing;
import tsume.engine.Text;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Link;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Route;
import tsume.lab.Figures;

@Command(
        name = "link",
        description = "Show the path between two tiles, or why they do not link.",
        footer = {"  echo A.B.A | tsume shisen link - A1 E1", "  tsume shisen link board.txt B2 F5 --json"})
public final class LinkCommand implements Runnable {
    @Mixin
    private BoardFile file;

    @Parameters(index = "1", paramLabel = "CELL", description = "One tile. A1 is top left.")
    private Cell from;

    @Parameters(index = "2", paramLabel = "CELL", description = "The other tile.")
    private Cell to;

    @Mixin
    private Output output;

    @Override
    public void run() {
        NamedBoard named = file.read(output.environment());
        Link link = named.board().link(from, to);
        boolean sameKind = named.board().kind(from) == named.board().kind(to);
        output.print(
                () -> fields(link, sameKind),
                () -> List.of(drawing(named, link), List.of(verdict(named, link, sameKind))));
    }

    private static Output.Fields fields(Link link, boolean sameKind) {
        Optional<Route> route = routeOf(link);
        return new Output.Fields()
                .with("linked", sameKind && link instanceof Link.Open)
                .with("sameKind", sameKind)
                .with("bends", route.map(Route::bends).orElse(null))
                .with("path", route.map(LinkCommand::coordinates).orElse(null));
    }

    /** Numbers, because the cells of the border have no names. */
    private static List<List<Integer>> coordinates(Route route) {
        return route.corners().stream()
                .map(cell -> List.of(cell.column(), cell.row()))
                .toList();
    }

    private List<String> drawing(NamedBoard named, Link link) {
        BoardDrawing drawing = new BoardDrawing(named);
        routeOf(link).ifPresent(drawing::trace);
        if (link instanceof Link.WalledIn enclosure) {
            enclosure.walls().forEach(wall -> drawing.bracket(wall, "(", ")"));
        }
        drawing.bracket(from, "[", "]");
        drawing.bracket(to, "[", "]");
        return drawing.lines();
    }

    private String verdict(NamedBoard named, Link link, boolean sameKind) {
        String pair = from + " and " + to;
        if (!sameKind) {
            return pair + " do not link: they are different kinds, " + named.nameAt(from) + " and " + named.nameAt(to)
                    + ".";
        }
        if (link instanceof Link.WalledIn enclosure) {
            String fence = named.board().rules().border() == Border.CLOSED ? ", within a closed border" : "";
            return pair + " do not link: " + enclosure.tile() + " is walled in by " + Text.join(", ", enclosure.walls())
                    + fence + ".";
        }
        Route route = routeOf(link).orElseThrow();
        String bends = Figures.counted(route.bends(), "bend");
        return link instanceof Link.Open
                ? pair + " link with " + bends + ", in " + Figures.counted(route.length(), "step") + "."
                : pair + " do not link: the best free path has " + bends + ", and "
                        + named.board().rules().bends() + " is the most allowed.";
    }

    private static Optional<Route> routeOf(Link link) {
        if (link instanceof Link.Open open) {
            return Optional.of(open.route());
        }
        return link instanceof Link.TooManyBends bent ? Optional.of(bent.route()) : Optional.empty();
    }
}
