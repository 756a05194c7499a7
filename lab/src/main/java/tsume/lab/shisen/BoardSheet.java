package tsume.lab.shisen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Link;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Route;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.levels.Level;
import tsume.lab.Figures;
import tsume.lab.diagram.Svg;

/** Boards, or the stages of a solution, as one SVG page. */
public final class BoardSheet {
    private static final int MARGIN = 60;
    private static final int HEADING = 230;
    private static final int CAPTION = 90;
    private static final int NARROWEST = 1100;

    /** About as much as a wide screen shows at the page's own size. */
    private static final int WIDEST = 5400;

    private record Panel(String caption, NamedBoard named, List<Route> routes, int firstStep) {}

    private BoardSheet() {}

    public static String ofBoard(String title, NamedBoard named) {
        return page(title, described(named.board()), List.of(new Panel("", named, List.of(), 0)));
    }

    public static String ofPack(String title, List<Level.Fixed> levels) {
        return page(
                title,
                Figures.counted(levels.size(), "level"),
                levels.stream()
                        .map(level -> new Panel(
                                level.name() + ": " + RuleWords.of(level.board().board()), level.board(), List.of(), 0))
                        .toList());
    }

    public static String ofSolution(String title, NamedBoard start, List<Move> moves) {
        List<Panel> panels = new ArrayList<>();
        Board board = start.board();
        int done = 0;
        do {
            List<Route> routes = nextStage(board, moves.subList(done, moves.size()));
            List<String> captions = new ArrayList<>();
            NamedBoard shown = start.with(board);
            for (Move move : moves.subList(done, done + routes.size())) {
                captions.add(++done + ". " + move);
                board = board.after(move);
            }
            panels.add(new Panel(String.join("\u2003", captions), shown, routes, done - routes.size() + 1));
        } while (done < moves.size());
        return page(title, described(start.board()) + "; cleared in " + Figures.counted(moves.size(), "move"), panels);
    }

    /** The next moves that one picture can show: all are legal at once, no paths meet, and nothing slides between them. */
    private static List<Route> nextStage(Board start, List<Move> moves) {
        List<Route> routes = new ArrayList<>();
        Set<Cell> taken = new HashSet<>();
        Board board = start;
        for (Move move : moves.subList(0, Math.min(moves.size(), BoardPicture.MOST_ROUTES))) {
            Board now = board;
            if (now.tiles().stream().anyMatch(tile -> now.face(tile) != start.face(tile) || taken.contains(tile))
                    || !(start.link(move.first(), move.second()) instanceof Link.Open open)
                    || !Collections.disjoint(taken, open.route().cells())) {
                break;
            }
            taken.addAll(open.route().cells());
            routes.add(open.route());
            board = board.after(move);
        }
        return routes;
    }

    private static String described(Board board) {
        return board.size().width() + "×" + board.size().height() + ", " + Figures.counted(board.tileCount(), "tile")
                + ", " + RuleWords.of(board);
    }

    private static String page(String title, String subtitle, List<Panel> panels) {
        int panelWidth = 0;
        int panelHeight = 0;
        for (Panel panel : panels) {
            Size size = panel.named().board().size();
            panelWidth = Math.max(panelWidth, BoardPicture.extent(size.width()));
            panelHeight = Math.max(
                    panelHeight,
                    BoardPicture.extent(size.height()) + (panel.caption().isEmpty() ? 0 : CAPTION));
        }
        int columns = Math.min(panels.size(), Math.max(1, WIDEST / (panelWidth + MARGIN)));
        int rows = (panels.size() - 1) / columns + 1;
        int width = Math.max(NARROWEST, MARGIN + columns * (panelWidth + MARGIN));
        int room = width - 2 * MARGIN;
        Svg svg = new Svg(width, HEADING + rows * (panelHeight + MARGIN))
                .words("title", title)
                .shape("rect", "width", "100%", "height", "100%", "fill", "#f6f1e6");
        line(svg, title, MARGIN, 115, Svg.sizeToFit(title, 72, room), "bold");
        line(svg, subtitle, MARGIN, 185, Svg.sizeToFit(subtitle, 44, room), "normal");
        for (int i = 0; i < panels.size(); i++) {
            Panel panel = panels.get(i);
            int left = MARGIN + i % columns * (panelWidth + MARGIN);
            int top = HEADING + i / columns * (panelHeight + MARGIN);
            if (!panel.caption().isEmpty()) {
                line(svg, panel.caption(), left, top + 62, Svg.sizeToFit(panel.caption(), 48, panelWidth), "bold");
                top += CAPTION;
            }
            svg.open("g", "transform", "translate(" + left + " " + top + ")", "text-anchor", "middle");
            new BoardPicture(svg, panel.named()).draw(panel.routes(), panel.firstStep());
            svg.close();
        }
        return svg.finish();
    }

    private static void line(Svg svg, String words, int x, int y, int size, String weight) {
        svg.words("text", words, "x", x, "y", y, "font-size", size, "font-weight", weight, "fill", BoardPicture.INK);
    }
}
