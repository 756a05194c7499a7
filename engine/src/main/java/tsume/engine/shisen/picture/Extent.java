package tsume.engine.shisen.picture;

import java.util.List;
import tsume.engine.shisen.Size;

/** The first and last columns and rows of some cells. */
record Extent(int left, int top, int right, int bottom) {
    static final Extent NOTHING = new Extent(Integer.MAX_VALUE, Integer.MAX_VALUE, 0, 0);

    static Extent of(List<Group> groups) {
        Extent extent = NOTHING;
        for (Group group : groups) {
            for (Spot spot : group.spots) {
                extent = extent.with(spot.column(), spot.row());
            }
        }
        return extent;
    }

    Extent with(int column, int row) {
        return new Extent(Math.min(left, column), Math.min(top, row), Math.max(right, column), Math.max(bottom, row));
    }

    Size size() {
        return new Size(columns(), rows());
    }

    boolean fits(Size size) {
        return columns() <= size.width() && rows() <= size.height();
    }

    int columns() {
        return right - left + 1;
    }

    int rows() {
        return bottom - top + 1;
    }

    /** How many cells outside it a spot is, or 0. */
    int beyond(Spot spot) {
        return Math.max(
                0,
                Math.max(
                        Math.max(left - spot.column(), spot.column() - right),
                        Math.max(top - spot.row(), spot.row() - bottom)));
    }

    /** How many of a group's cells are at most {@code margin} cells outside it. */
    int count(Group group, int margin) {
        int count = 0;
        for (Spot spot : group.spots) {
            count += beyond(spot) <= margin ? 1 : 0;
        }
        return count;
    }
}
