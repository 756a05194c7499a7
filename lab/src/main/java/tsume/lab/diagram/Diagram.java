package tsume.lab.diagram;

import java.util.List;
import java.util.Optional;
import tsume.engine.twist.Layout;
import tsume.engine.twist.Layout.Point;
import tsume.engine.twist.Palette;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Puzzles;
import tsume.engine.twist.Turn;

/** Draws positions of one puzzle, with a numbered arrow for each turn of a solution. */
public final class Diagram {
    private final Puzzle puzzle;
    private final Layout layout;
    private final List<Palette.Look> looks;
    private final Svg svg;
    private int boards;

    Diagram(Puzzle puzzle, Svg svg) {
        this.puzzle = puzzle;
        this.svg = svg;
        layout = layoutOf(puzzle);
        looks = puzzle.equals(Puzzles.UTSURO) ? Palette.PIECES : List.of();
        svg.open("defs").shape("path", "id", "arrow", "d", Palette.ARROW).close();
        aimAt(puzzle.goal());
    }

    /** One diagram as a document of its own. */
    public static String svg(Puzzle puzzle, Position position, List<Turn> solution) {
        int reach = layoutOf(puzzle).reach();
        Svg svg = new Svg(2 * reach, 2 * reach);
        new Diagram(puzzle, svg).open(new Point(reach, reach), position, solution);
        return svg.finish();
    }

    static Layout layoutOf(Puzzle puzzle) {
        return puzzle.equals(Puzzles.UTSURO) ? Layout.tilted(puzzle) : Layout.upright(puzzle);
    }

    /** Marks these homes on the boards that follow. */
    void aimAt(Position target) {
        boards++;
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

    /** Leaves the diagram's group open, for a caption. */
    void open(Point centre, Position position, List<Turn> solution) {
        svg.open("g", "data-position", puzzle.format(position), "transform", moveTo(centre), "text-anchor", "middle")
                .shape("use", "href", "#board" + boards);
        for (int slot = 0; slot < layout.slots().size(); slot++) {
            drawPiece(position.pieces().charAt(slot), layout.slots().get(slot));
        }
        layout.arrows(solution).forEach(this::drawArrow);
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
        look.ifPresentOrElse(known -> svg.shape("path", "d", known.symbol()), () -> drawName(puzzle.label(piece)));
        svg.close();
    }

    private void drawName(String name) {
        int size = Svg.sizeToFit(name, 40, 2 * Layout.PIECE_RADIUS - 10);
        svg.words("text", name, "y", size * 7 / 20, "font-size", size, "font-weight", "bold");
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
