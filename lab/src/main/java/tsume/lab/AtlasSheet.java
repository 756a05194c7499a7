package tsume.lab;

import java.util.List;
import java.util.Optional;
import tsume.engine.Text;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Layout;
import tsume.engine.twist.Layout.Point;
import tsume.engine.twist.Palette;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Puzzles;
import tsume.engine.twist.Turn;

/** The atlas as one picture: a row of diagrams for each symmetry class, each with a shortest solution. */
public final class AtlasSheet {
    private static final int GAP = 40;
    private static final int HEADING = 130;
    private static final int CAPTION = 110;
    private static final int LEAST_COLUMNS = 4;
    private static final double SCALE = 0.3;

    private final Distances distances;
    private final Puzzle puzzle;
    private final String title;
    private final List<List<Position>> classes;
    private final Layout layout;
    private final List<Palette.Look> looks;

    public AtlasSheet(Distances distances, String title, List<List<Position>> classes) {
        this.distances = distances;
        this.title = title;
        this.classes = classes;
        puzzle = distances.puzzle();
        boolean utsuro = puzzle.equals(Puzzles.UTSURO);
        layout = utsuro ? Layout.tilted(puzzle) : Layout.upright(puzzle);
        looks = utsuro ? Palette.PIECES : List.of();
    }

    public String svg() {
        int pitch = 2 * layout.reach() + GAP;
        int columns = classes.stream().mapToInt(List::size).reduce(LEAST_COLUMNS, Math::max);
        Svg svg = new Svg(GAP + columns * pitch, HEADING + classes.size() * (pitch + CAPTION), SCALE);
        svg.words("title", title)
                .shape("rect", "width", "100%", "height", "100%", "fill", "#fff")
                .words("text", title, "x", GAP, "y", 2 * GAP, "font-size", 60, "font-weight", "bold");
        defineBoard(svg);
        for (int row = 0; row < classes.size(); row++) {
            for (int column = 0; column < classes.get(row).size(); column++) {
                Point centre = new Point(
                        GAP + column * pitch + layout.reach(), HEADING + row * (pitch + CAPTION) + layout.reach());
                drawDiagram(svg, classes.get(row).get(column), centre);
            }
        }
        return svg.finish();
    }

    private void defineBoard(Svg svg) {
        svg.open("defs").open("g", "id", "board", "stroke", Palette.RIM, "stroke-width", 3);
        svg.open("g", "fill", Palette.DISC, "fill-opacity", 0.62, "stroke", "none");
        layout.discs().forEach(disc -> drawCircle(svg, disc.centre(), disc.radius()));
        svg.close().open("g", "fill", "none");
        layout.discs().forEach(disc -> drawCircle(svg, disc.centre(), disc.radius()));
        svg.close().open("g", "fill", Palette.SOCKET, "stroke-opacity", 0.5, "stroke-width", 2);
        layout.slots().forEach(slot -> drawCircle(svg, slot, Layout.PIECE_RADIUS));
        svg.close();
        for (Palette.Look look : looks) {
            Point home = layout.slots().get(puzzle.goal().pieces().indexOf(look.piece()));
            svg.open("g", "transform", moveTo(home), "fill", "none", "stroke", look.colour())
                    .shape("circle", "r", Layout.PIECE_RADIUS + 4, "stroke-dasharray", 7.26)
                    .shape("path", "d", look.symbol(), "transform", "scale(0.7)", "opacity", 0.55)
                    .close();
        }
        svg.close().shape("path", "id", "arrow", "d", Palette.ARROW).close();
    }

    private void drawDiagram(Svg svg, Position position, Point centre) {
        List<Turn> solution = distances.solve(position);
        String name = puzzle.format(position);
        svg.open("g", "data-position", name, "transform", moveTo(centre), "text-anchor", "middle")
                .shape("use", "href", "#board");
        for (int slot = 0; slot < layout.slots().size(); slot++) {
            drawPiece(svg, position.pieces().charAt(slot), layout.slots().get(slot));
        }
        layout.arrows(solution).forEach(arrow -> drawArrow(svg, arrow));
        String moves = Text.join(" ", solution);
        // An em and a half holds two of these letters, whatever the font.
        int size = Math.min(44, 3 * layout.reach() / Math.max(1, moves.length()));
        svg.words("text", moves, "y", layout.reach() + 44, "font-size", size)
                .words(
                        "text",
                        name,
                        "y",
                        layout.reach() + 92,
                        "font-size",
                        32,
                        "font-family",
                        "monospace",
                        "fill",
                        "#555")
                .close();
    }

    private void drawPiece(Svg svg, char piece, Point slot) {
        if (piece == Position.BLANK) {
            return;
        }
        Optional<Palette.Look> look =
                looks.stream().filter(known -> known.piece() == piece).findFirst();
        String colour = look.map(Palette.Look::colour).orElse("#333");
        svg.open("g", "transform", moveTo(slot), "fill", "#fff")
                .shape("circle", "r", Layout.PIECE_RADIUS, "fill", colour, "stroke", "#fff", "stroke-width", 3);
        look.ifPresentOrElse(
                known -> svg.shape("path", "d", known.symbol()),
                () -> svg.words("text", puzzle.label(piece), "y", 14, "font-size", 40, "font-weight", "bold"));
        svg.close();
    }

    private static void drawArrow(Svg svg, Layout.Arrow arrow) {
        int steps = arrow.turn().signedSteps();
        String placing = moveTo(arrow.centre()) + " scale(" + (double) arrow.radius() / Palette.ARROW_RADIUS + ")";
        svg.open(
                        "g",
                        "transform",
                        placing,
                        "fill",
                        steps > 0 ? Palette.CLOCKWISE : Palette.ANTICLOCKWISE,
                        "font-weight",
                        "bold")
                .shape("use", "href", "#arrow", "transform", "scale(" + Integer.signum(steps) + " 1)")
                .words("text", Integer.toString(arrow.number()), "y", 36, "font-size", 100);
        if (Math.abs(steps) > 1) {
            svg.words("text", "×" + Math.abs(steps), "x", 40 * Integer.signum(steps), "y", 108, "font-size", 70);
        }
        svg.close();
    }

    private static void drawCircle(Svg svg, Point centre, int radius) {
        svg.shape("circle", "cx", centre.x(), "cy", centre.y(), "r", radius);
    }

    private static String moveTo(Point point) {
        return "translate(" + point.x() + " " + point.y() + ")";
    }
}
