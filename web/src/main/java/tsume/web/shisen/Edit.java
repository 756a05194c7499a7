package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Text;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Size;

/** One change to a {@link Drawing}. Painting takes a {@code cell} and a {@code name}, and resizing so many {@code cells}. */
record Edit(Tool edit, Optional<Cell> cell, Optional<String> name, Optional<Mirror> mirror, Optional<String> cells) {
    enum Tool {
        PAINT,
        WALL,
        WIDTH,
        HEIGHT,
        CLEAR,
        FILL
    }

    enum Mirror {
        OFF,
        LEFT_RIGHT,
        TOP_BOTTOM,
        BOTH
    }

    /**
     * @param text writes the changed drawing
     * @param wall a name that the text uses for walls, and that its legend must gain
     * @param lossy whether the text may lack something of the old one: a name, or what the reader had a note about
     */
    record Result(String text, Optional<String> wall, boolean lossy) {}

    /** Cells that are added or filled get the face {@code filler}. */
    Drawing applyTo(Drawing drawing, int filler) {
        Size size = drawing.size();
        return switch (edit) {
            case PAINT, WALL -> {
                Drawing drawn = drawing;
                for (Cell image : images(size)) {
                    drawn = edit == Tool.WALL ? drawn.walled(image) : drawn.painted(image, name.orElse(""));
                }
                yield drawn;
            }
            case WIDTH -> drawing.resized(new Size(count(Size.MAX_WIDTH), size.height()), filler);
            case HEIGHT -> drawing.resized(new Size(size.width(), count(Size.MAX_HEIGHT)), filler);
            case CLEAR -> drawing.filled(0);
            case FILL -> drawing.filled(filler);
        };
    }

    private List<Cell> images(Size size) {
        Cell at = cell.orElseThrow();
        Mirror axes = mirror.orElse(Mirror.OFF);
        int column = axes == Mirror.LEFT_RIGHT || axes == Mirror.BOTH ? size.width() + 1 - at.column() : at.column();
        int row = axes == Mirror.TOP_BOTTOM || axes == Mirror.BOTH ? size.height() + 1 - at.row() : at.row();
        List<Cell> images = new ArrayList<>(List.of(at));
        for (Cell image : List.of(new Cell(column, at.row()), new Cell(at.column(), row), new Cell(column, row))) {
            if (!images.contains(image)) {
                images.add(image);
            }
        }
        return images;
    }

    private int count(int most) {
        return Text.number(cells.orElse(""), 1, most);
    }
}
