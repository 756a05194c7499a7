package tsume.lab.diagram;

import java.util.List;
import tsume.engine.Text;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.picture.Layout;
import tsume.engine.twist.picture.Layout.Point;

/** An SVG page that fills from the top with lines of text and rows of diagrams. */
final class DiagramPage {
    private static final int GAP = 40;
    private static final int HEADING = 130;
    private static final int CAPTION = 110;

    private final Puzzle puzzle;
    private final int reach;
    private final int pitch;
    private final int columns;
    private final Svg svg;
    private final DiagramWriter diagram;
    private int column;
    private int top = HEADING;

    /** The text height is the room that all the lines will take. */
    DiagramPage(Puzzle puzzle, String title, int columns, int rows, int textHeight) {
        this.puzzle = puzzle;
        this.columns = columns;
        reach = new Layout(puzzle).reach();
        pitch = 2 * reach + GAP;
        svg = new Svg(GAP + columns * pitch, HEADING + textHeight + rows * (pitch + CAPTION));
        svg.words("title", title)
                .shape("rect", "width", "100%", "height", "100%", "fill", "#fff")
                .words(
                        "text",
                        title,
                        "x",
                        GAP,
                        "y",
                        2 * GAP,
                        "font-size",
                        sizeOfLine(title, 60),
                        "font-weight",
                        "bold");
        diagram = new DiagramWriter(puzzle, svg);
    }

    void addLine(String words, int size, String weight, int height) {
        top += height;
        svg.words("text", words, "x", GAP, "y", top - GAP, "font-size", sizeOfLine(words, size), "font-weight", weight);
    }

    void addDiagram(Position position, List<Turn> solution) {
        add(position, solution, Text.join(" ", solution), puzzle.format(position));
    }

    /** Also marks the target's homes on the boards that follow. */
    void addTarget(Position target) {
        diagram.aimAt(target);
        add(target, List.of(), "Target", puzzle.format(target));
    }

    void endRow() {
        top += column > 0 ? pitch + CAPTION : 0;
        column = 0;
    }

    String finish() {
        return svg.finish();
    }

    private int sizeOfLine(String words, int size) {
        return Svg.sizeToFit(words, size, columns * pitch - GAP);
    }

    void add(Position position, List<Turn> solution, String caption, String typed) {
        if (column == columns) {
            endRow();
        }
        diagram.open(new Point(GAP + column++ * pitch + reach, top + reach), position, solution);
        int typedSize = Svg.sizeToFit(typed, 32, 2 * reach);
        svg.words("text", caption, "y", reach + 44, "font-size", Svg.sizeToFit(caption, 44, 2 * reach))
                .words(
                        "text",
                        typed,
                        "y",
                        reach + 92,
                        "font-size",
                        typedSize,
                        "font-family",
                        "monospace",
                        "fill",
                        "#555")
                .close();
    }
}
