package tsume.lab.diagram;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import tsume.engine.twist.model.Look;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.picture.Layout;
import tsume.engine.twist.picture.Layout.Point;
import tsume.engine.twist.picture.Palette;

/** Draws positions of one puzzle, with a numbered arrow for each turn of a solution, which a tap plays. */
public final class DiagramWriter {
    private static final int MILLIS_A_TURN = 600;
    private static final int POINTS_A_TURN = 3;

    private final Puzzle puzzle;
    private final Layout layout;
    private final Svg svg;
    private int boards;
    private int diagrams;

    DiagramWriter(Puzzle puzzle, Svg svg) {
        this.puzzle = puzzle;
        this.svg = svg;
        layout = new Layout(puzzle);
        svg.open("defs").shape("path", "id", "arrow", "d", Palette.ARROW).close();
        aimAt(puzzle.goal());
    }

    /** One diagram as a document of its own. */
    public static String svg(Puzzle puzzle, Position position, List<Turn> solution) {
        int reach = new Layout(puzzle).reach();
        Svg svg = new Svg(2 * reach, 2 * reach);
        new DiagramWriter(puzzle, svg).open(new Point(reach, reach), position, solution);
        return svg.finish();
    }

    /** Marks these homes on the boards that follow. */
    void aimAt(Position target) {
        boards++;
        svg.open("defs").open("g", "id", "board" + boards, "stroke", Palette.RIM, "stroke-width", 3);
        svg.open("g", "fill", Palette.DISC, "fill-opacity", 0.62, "stroke", "none");
        layout.discs().forEach(disc -> drawCircle(disc.centre(), disc.radius()));
        if (layout.discs().isEmpty()) {
            int reach = layout.reach();
            svg.shape(
                    "rect",
                    "x",
                    -reach,
                    "y",
                    -reach,
                    "width",
                    2 * reach,
                    "height",
                    2 * reach,
                    "rx",
                    Layout.PIECE_RADIUS);
        }
        svg.close().open("g", "fill", "none");
        layout.discs().forEach(disc -> drawCircle(disc.centre(), disc.radius()));
        svg.close().open("g", "fill", Palette.SOCKET, "stroke-opacity", 0.5, "stroke-width", 2);
        layout.slots().forEach(slot -> drawCircle(slot, Layout.PIECE_RADIUS));
        svg.close();
        for (int home = 0; home < layout.slots().size(); home++) {
            Look look = puzzle.picture().look(target.pieces().charAt(home));
            if (look.symbol().isPresent()) {
                svg.open("g", "transform", moveTo(layout.slots().get(home)), "fill", "none", "stroke", look.colour())
                        .shape("circle", "r", Layout.PIECE_RADIUS + 4, "stroke-dasharray", 7.26)
                        .shape("path", "d", look.symbol().get().path(), "transform", "scale(0.7)", "opacity", 0.55)
                        .close();
            }
        }
        svg.close().close();
    }

    /** Leaves the diagram's group open, for a caption. */
    void open(Point centre, Position position, List<Turn> solution) {
        diagrams++;
        svg.open(
                        "g",
                        "id",
                        "d" + diagrams,
                        "data-position",
                        puzzle.format(position),
                        "transform",
                        moveTo(centre),
                        "text-anchor",
                        "middle")
                .shape("use", "href", "#board" + boards);
        for (int slot = 0; slot < layout.slots().size(); slot++) {
            drawPiece(position.pieces().charAt(slot), slot, solution);
        }
        layout.arrows(solution).forEach(this::drawArrow);
    }

    private void drawPiece(char piece, int slot, List<Turn> solution) {
        if (piece == Position.BLANK) {
            return;
        }
        Look look = puzzle.picture().look(piece);
        svg.open("g", "transform", moveTo(layout.slots().get(slot)), "fill", look.ink())
                .shape("circle", "r", Layout.PIECE_RADIUS, "fill", look.colour(), "stroke", "#fff", "stroke-width", 3);
        look.symbol()
                .ifPresentOrElse(symbol -> svg.shape("path", "d", symbol.path()), () -> drawName(puzzle.label(piece)));
        animate(slot, solution);
        svg.close();
    }

    /** The piece rests for one turn's time at the end, and then goes back. */
    private void animate(int start, List<Turn> solution) {
        List<Point> path = new ArrayList<>(List.of(layout.slots().get(start)));
        int slot = start;
        for (Turn turn : solution) {
            for (int point = 1; point <= POINTS_A_TURN; point++) {
                path.add(onTheWay(slot, turn, (double) point / POINTS_A_TURN));
            }
            slot = turn.permutation().image(slot);
        }
        path.addAll(Collections.nCopies(POINTS_A_TURN, layout.slots().get(slot)));
        if (path.stream().distinct().count() > 1) {
            String values = path.stream().map(at -> at.x() + " " + at.y()).collect(Collectors.joining(";"));
            svg.shape(
                    "animateTransform",
                    "attributeName",
                    "transform",
                    "type",
                    "translate",
                    "values",
                    values,
                    "begin",
                    "d" + diagrams + ".click",
                    "dur",
                    MILLIS_A_TURN * (solution.size() + 1) + "ms");
        }
    }

    /** Round the disc if there is one, or else in a straight line. */
    private Point onTheWay(int slot, Turn turn, double share) {
        Point from = layout.slots().get(slot);
        Point to = layout.slots().get(turn.permutation().image(slot));
        for (Layout.Disc disc : layout.discs()) {
            if (puzzle.picture().geometry().discs() && disc.move().equals(turn.move()) && !from.equals(to)) {
                double angle =
                        2 * Math.PI * share * turn.signedSteps() / turn.move().order();
                int x = from.x() - disc.centre().x();
                int y = from.y() - disc.centre().y();
                return new Point(
                        disc.centre().x() + (int) Math.round(x * Math.cos(angle) - y * Math.sin(angle)),
                        disc.centre().y() + (int) Math.round(x * Math.sin(angle) + y * Math.cos(angle)));
            }
        }
        return new Point(
                from.x() + (int) (share * (to.x() - from.x())), from.y() + (int) (share * (to.y() - from.y())));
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
