package tsume.engine.shisen;

/**
 * Which two places could ever leave together if nothing but the walls stood in the way. Under a slide, a place stands
 * for every cell that its tile could slide to.
 */
final class WallGraph {
    private final Size size;
    private final Slide slide;
    private final Occupancy walls;

    /** By cell, then by row: a mask of the cell's neighbours. Each is empty until it is needed. */
    private final int[][] neighbours;

    /** Takes the walls from {@code kinds}, which is by cell index. */
    WallGraph(Size size, Rules rules, int[] kinds) {
        this.size = size;
        slide = rules.slide();
        int[] bare = new int[kinds.length];
        for (int cell = 0; cell < kinds.length; cell++) {
            bare[cell] = Math.min(0, kinds[cell]);
        }
        walls = new Occupancy(size, rules);
        walls.load(bare);
        neighbours = new int[kinds.length][0];
    }

    boolean joins(int a, int b) {
        return a != b && contains(neighboursOf(a), b);
    }

    private int[] neighboursOf(int cell) {
        if (neighbours[cell].length == 0) {
            int[] found = new int[size.height() + 2];
            walls.findReach(cell, found);
            if (slide != Slide.NONE) {
                addSlides(cell, found);
            }
            neighbours[cell] = found;
        }
        return neighbours[cell];
    }

    private void addSlides(int cell, int[] found) {
        for (int row = 1; row <= size.height(); row++) {
            for (int met = Cell.STRIDE * row + 1; met <= Cell.STRIDE * row + size.width(); met++) {
                if (isPlace(met) && contains(found, met)) {
                    int other = slide.behind(size, met);
                    for (; isPlace(other) && !contains(found, other); other = slide.behind(size, other)) {
                        found[other >> 5] |= 1 << (other & 31);
                    }
                }
            }
        }
        int ahead = slide.ahead(size, cell);
        for (int row = 1; row <= size.height() && isPlace(ahead); row++) {
            found[row] |= neighboursOf(ahead)[row];
        }
    }

    private boolean isPlace(int cell) {
        return cell != Slide.NOWHERE && !walls.has(cell);
    }

    private static boolean contains(int[] rows, int cell) {
        return (rows[cell >> 5] >>> (cell & 31) & 1) != 0;
    }
}
