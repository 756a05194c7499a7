package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Proposes grids for a picture, from the details that repeat in it. */
final class Lattices {
    private static final double MOST_SAMPLES = 1.1e6;
    private static final int SMALLEST_SIDE = 24;
    /** A background or a toolbar may repeat more than the board does. */
    private static final int PROPOSALS = 3;
    /** Cells to spare round the repeats, for tiles that have no exact copy. */
    private static final int MARGIN = 2;

    private Lattices() {}

    /** The likeliest first. Each covers its repeats with room to spare, but stays inside the box. */
    static List<Grid> in(Picture picture, Box box) {
        int step = (int) Math.ceil(Math.sqrt((double) box.width() * box.height() / MOST_SAMPLES));
        List<Grid> grids = new ArrayList<>();
        if (Math.min(box.width(), box.height()) < SMALLEST_SIDE * step) {
            return grids;
        }
        Picture reduced = picture.reduced(box, step);
        Raster raster = blurred(reduced);
        List<Repeat> repeats = Repeat.allIn(raster, 1);
        // Large tiles differ in their large features.
        repeats.addAll(Repeat.allIn(blurred(reduced.reduced(reduced.bounds(), 2)), 2));
        int first = 0;
        while (grids.size() < PROPOSALS) {
            Optional<Pitch> found = Pitch.of(repeats, Math.max(raster.width, raster.height));
            if (found.isEmpty()) {
                break;
            }
            List<Repeat> explained = new ArrayList<>();
            List<Repeat> others = new ArrayList<>();
            for (Repeat repeat : repeats) {
                (found.get().explains(repeat) ? explained : others).add(repeat);
            }
            first = Math.max(first, explained.size());
            if (explained.isEmpty() || explained.size() * 50 < first) {
                break;
            }
            Grid cell = Phase.cell(raster, found.get(), explained);
            Grid inPixels = new Grid(
                    box.left() + cell.left() * step,
                    box.top() + cell.top() * step,
                    cell.cellWidth() * step,
                    cell.cellHeight() * step,
                    1,
                    1);
            grids.add(inPixels.within(around(explained, found.get(), step, box)));
            repeats = others;
        }
        return grids;
    }

    private static Raster blurred(Picture picture) {
        Box bounds = picture.bounds();
        return picture.sampled(Grid.over(bounds, bounds.width(), bounds.height()), 2.4);
    }

    private static Box around(List<Repeat> repeats, Pitch pitch, int step, Box box) {
        double left = box.width();
        double top = box.height();
        double right = 0;
        double bottom = 0;
        for (Repeat repeat : repeats) {
            left = Math.min(left, repeat.x() + Math.min(0, repeat.dx()));
            top = Math.min(top, repeat.y() + Math.min(0, repeat.dy()));
            right = Math.max(right, repeat.x() + Math.max(0, repeat.dx()));
            bottom = Math.max(bottom, repeat.y() + Math.max(0, repeat.dy()));
        }
        double spareX = (MARGIN + 0.5) * pitch.x();
        double spareY = (MARGIN + 0.5) * pitch.y();
        return new Box(
                box.left() + (int) Math.max(0, (left - spareX) * step),
                box.top() + (int) Math.max(0, (top - spareY) * step),
                box.left() + (int) Math.min(box.width(), (right + spareX) * step),
                box.top() + (int) Math.min(box.height(), (bottom + spareY) * step));
    }
}
