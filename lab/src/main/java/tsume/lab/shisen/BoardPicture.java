package tsume.lab.shisen;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Route;
import tsume.engine.shisen.Size;
import tsume.engine.text.Symbols;
import tsume.lab.diagram.Svg;

/** Draws one board on its table, with the ring round it and some numbered paths. A cell is 100 units wide. */
record BoardPicture(Svg svg, NamedBoard named) {
    static final String INK = "#26221c";
    static final int MOST_ROUTES = 5;

    private static final List<String> ROUTE_COLOURS = List.of("#ffd23f", "#ff9a76", "#7fe3ff", "#ffa8e0", "#b6f27a");

    /** Pale enough for dark text. Only names tell kinds apart for sure, since colours repeat. */
    private static final List<String> TILE_COLOURS = List.of(
            "#fffaf0", "#ffc9bd", "#bfe3ff", "#ffe9a3", "#c9efc2", "#e2cfff", "#ffd6a8", "#b5eee6", "#ffcfe6",
            "#e4e9a8", "#ccd3f7", "#e6d5bf", "#dde3e6");

    private static final int CELL = 100;
    private static final int RING = 100;

    /** The room that so many columns or rows take. */
    static int extent(int cells) {
        return cells * CELL + 2 * RING;
    }

    void draw(List<Route> routes, int firstStep) {
        Board board = named.board();
        drawTable(board.size());
        board.walls().forEach(this::drawWall);
        for (int i = 0; i < routes.size(); i++) {
            drawRoute(routes.get(i), ROUTE_COLOURS.get(i));
        }
        List<Cell> leaving = routes.stream().flatMap(BoardPicture::ends).toList();
        board.tiles().forEach(tile -> drawTile(tile, routes.isEmpty() || leaving.contains(tile)));
        for (int i = 0; i < leaving.size(); i++) {
            markStep(leaving.get(i), firstStep + i / 2, ROUTE_COLOURS.get(i / 2));
        }
    }

    private void drawTable(Size size) {
        box(0, 0, extent(size.width()), extent(size.height()), 36, "fill", "#1d5546");
        boolean closed = named.board().rules().border() == Border.CLOSED;
        box(
                RING - 10,
                RING - 10,
                size.width() * CELL + 20,
                size.height() * CELL + 20,
                20,
                "fill",
                "#18483b",
                "stroke",
                closed ? "#c9a46a" : "none",
                "stroke-width",
                12);
        svg.open("g", "font-size", 34, "fill", "#b5d6cb");
        for (int column = 1; column <= size.width(); column++) {
            svg.words("text", Cell.columnName(column), "x", centre(column), "y", 44);
        }
        for (int row = 1; row <= size.height(); row++) {
            svg.words("text", Integer.toString(row), "x", 31, "y", centre(row) + 12);
        }
        svg.close();
    }

    private void drawWall(Cell cell) {
        openAt(cell, "data-wall");
        box(-49, -49, 98, 98, 6, "fill", "#6f6a66");
        svg.shape(
                        "path",
                        "d",
                        "M-49-16H49M-49 17H49M0-49v33M-24-16v33M25-16v33M0 17v32",
                        "stroke",
                        "#46423f",
                        "stroke-width",
                        5)
                .close();
    }

    private void drawTile(Cell cell, boolean bright) {
        openAt(cell, "data-cell").open("g", "opacity", bright ? 1 : 0.62);
        box(-44, -38, 88, 85, 14, "fill", "#b7a67f");
        box(-44, -46, 88, 84, 14, "fill", TILE_COLOURS.get(named.board().kind(cell) % TILE_COLOURS.size()));
        List<String> lines = wrapped(named.nameAt(cell));
        int size = Math.min(52, 70 / lines.size());
        for (String line : lines) {
            size = Svg.sizeToFit(Symbols.of(line).size() == 1 ? "M" : line, size, 78);
        }
        for (int i = 0; i < lines.size(); i++) {
            int y = size * (2 * i + 1 - lines.size()) / 2 + size * 36 / 100 - 4;
            svg.words("text", lines.get(i), "y", y, "font-size", size, "font-weight", "bold", "fill", INK);
        }
        svg.close().close();
    }

    /** A long name breaks after each word, so that it can be larger. */
    private static List<String> wrapped(String name) {
        return name.length() <= 4 ? List.of(name) : List.of(name.split("(?<=[ _-])", 3));
    }

    private void drawRoute(Route route, String colour) {
        Size size = named.board().size();
        String points = route.corners().stream()
                .map(corner -> inLane(corner.column(), size.width()) + "," + inLane(corner.row(), size.height()))
                .collect(Collectors.joining(" "));
        svg.shape(
                "polyline",
                "points",
                points,
                "fill",
                "none",
                "stroke",
                colour,
                "stroke-width",
                16,
                "stroke-linejoin",
                "round");
    }

    private void markStep(Cell cell, int step, String colour) {
        openAt(cell, "data-leaves");
        box(-44, -46, 88, 92, 14, "fill", "none", "stroke", colour, "stroke-width", 9);
        svg.shape("circle", "cx", -34, "cy", -38, "r", 23, "fill", colour, "stroke", INK, "stroke-width", 3)
                .words(
                        "text",
                        Integer.toString(step),
                        "x",
                        -34,
                        "y",
                        -29,
                        "font-size",
                        step < 100 ? 26 : 20,
                        "font-weight",
                        "bold",
                        "fill",
                        INK)
                .close();
    }

    private Svg openAt(Cell cell, String attribute) {
        return svg.open(
                "g",
                attribute,
                cell,
                "transform",
                "translate(" + centre(cell.column()) + " " + centre(cell.row()) + ")");
    }

    private void box(int x, int y, int width, int height, int radius, Object... look) {
        Stream<Object> place = Stream.of("x", x, "y", y, "width", width, "height", height, "rx", radius);
        svg.shape("rect", Stream.concat(place, Stream.of(look)).toArray());
    }

    private static Stream<Cell> ends(Route route) {
        return Stream.of(
                route.corners().get(0), route.corners().get(route.corners().size() - 1));
    }

    /** In the ring a path keeps close to the board, clear of the labels. */
    private static int inLane(int index, int last) {
        return centre(index) + (index == 0 ? 22 : index > last ? -22 : 0);
    }

    private static int centre(int index) {
        return RING + index * CELL - CELL / 2;
    }
}
