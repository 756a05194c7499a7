package tsume.web.shisen;

import tsume.codegen.Inline;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;

/** A drawing in an editor. Its floor shows the rules, but its tiles stay where they were put. */
record CanvasView(@Inline BoardView board, int maxWidth, int maxHeight) {
    static CanvasView of(Drawing drawing, Rules rules) {
        BoardView drawn = BoardView.of(drawing.named().board());
        BoardView ruled = BoardView.of(drawing.named().under(rules).board());
        return new CanvasView(
                new BoardView(
                        drawn.width(),
                        drawn.height(),
                        drawn.columns(),
                        drawn.kinds(),
                        drawn.faces(),
                        drawn.groups(),
                        drawn.walls(),
                        ruled.closedBorder(),
                        ruled.sliding()),
                Size.MAX_WIDTH,
                Size.MAX_HEIGHT);
    }
}
