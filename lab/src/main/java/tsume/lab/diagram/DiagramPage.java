package tsume.lab.diagram;

import java.util.List;
import java.util.Optional;
import tsume.engine.Text;
import tsume.engine.twist.Layout;
import tsume.engine.twist.Layout.Point;
import tsume.engine.twist.Palette;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Puzzles;
import tsume.engine.twist.Turn;

/** An SVG page that fills from the top with lines of text and rows of diagrams. */
final class DiagramPage {
    private static final int GAP = 40;
    private static final int HEADING = 130;
    private static final int CAPTION = 110;
    private static final double SCALE = 0.3;

    private final Puzzle puzzle;
    private final Layout layout;
    private final List<Palette.Look> looks;
    private final int pitch;
    private final int columns;
    private final Svg svg;
    private Position target;
    private int boards;
    private int column;
    private int top = HEADING;

    /** The text height is the room that all the lines will take. */
    DiagramPage(Puzzle puzzle, String title, int columns, int rows, int textHeight) {
        this.puzzle = puzzle;
        this.columns = columns;
        boolean utsuro = puzzle.equals(Puzzles.UTSURO);
        layout = utsuro ? Layout.tilted(puzzle) : Layout.upright(puzzle);
        looks = utsuro ? Palette.PIECES : List.of();
        pitch = 2 * layout.reach() + GAP;
        target = puzzle.goal();
        svg = new Svg(GAP + columns * pitch, HEADING + textHeight + rows * (pitch + CAPTION), SCALE);
        svg.words("title", title)
                .shape("rect", "width", "100%", "height", "100%", "fill", "#fff")
                .words("text", title, "x", GAP, "y", 2 * GAP, "font-size", 60, "font-weight", "bold");
        svg.open("defs").shape("path", "id", "arrow", "d", Palette.ARROW).close();
        defineBoard();
    }

    /** Marks these homes on the boards that follow. */
    void aimAt(Position homes) {
        target = homes;
        boards++;
        defineBoard();
    }

    void addLine(String words, int size, String weight, int height) {
        top += height;
        svg.words("text", words, "x", GAP, "y", top - GAP, "font-size", size, "font-weight", weight);
    }

    void addDiagram(Position position, List<Turn> solution) {
        add(position, solution, Text.join(" ", solution));
    }

    void addTarget() {
        add(target, List.of(), "Target");
    }

    void endRow() {
        top += column > 0 ? pitch + CAPTION : 0;
        column = 0;
    }

    String finish() {
        return svg.finish();
    }

    private void defineBoard() {
        svg.open("defs").open("g", "id", "board" + boards, "stroke", Palette.RIM, "stroke-width", 3);
        svg.open("g", "fill", Palette.DISC, "fill-opacity", 0.62, "stroke", "none");
        layout.discs().forEach(disc -> drawCircle(disc.centre(), disc.radius()));
        svg.close().open("g", "fill", "none");
        layout.discs().forEach(disc -> drawCircle(disc.centre(), disc.radius()));
        svg.close().open("g", "fill", Palette.SOCKET, "stroke-opacity", 0.5, "stroke-width", 2);
        layout.slots().forEach(slot -> drawCircle(slot, Layout.PIECE_RADIUS));
        svg.close();
        for (Palette.Look look : looks) {
            int home = target.pieces().indexOf(look.piece());
            if (home >= 0) {
                svg.open("g", "transform", moveTo(layout.slots().get(home)), "fill", "none", "stroke", look.colour())
                        .shape("circle", "r", Layout.PIECE_RADIUS + 4, "stroke-dasharray", 7.26)
                        .shape("path", "d", look.symbol(), "transform", "scale(0.7)", "opacity", 0.55)
                        .close();
            }
        }
        svg.close().close();
    }

    private void add(Position position, List<Turn> solution, String caption) {
        if (column == columns) {
            endRow();
        }
        Point centre = new Point(GAP + column++ * pitch + layout.reach(), top + layout.reach());
        String name = puzzle.format(position);
        svg.open("g", "data-position", name, "transform", moveTo(centre), "text-anchor", "middle")
                .shape("use", "href", "#board" + boards);
        for (int slot = 0; slot < layout.slots().size(); slot++) {
            drawPiece(position.pieces().charAt(slot), layout.slots().get(slot));
        }
        layout.arrows(solution).forEach(arrow -> drawArrow(arrow));
        // An em and a half holds two of these letters, whatever the font.
        int size = Math.min(44, 3 * layout.reach() / Math.max(1, caption.length()));
        svg.words("text", caption, "y", layout.reach() + 44, "font-size", size)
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

    private void drawPiece(char piece, Point slot) {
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

    private void drawArrow(Layout.Arrow arrow) {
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

    private void drawCircle(Point centre, int radius) {
        svg.shape("circle", "cx", centre.x(), "cy", centre.y(), "r", radius);
    }

    private static String moveTo(Point point) {
        return "translate(" + point.x() + " " + point.y() + ")";
    }
}
