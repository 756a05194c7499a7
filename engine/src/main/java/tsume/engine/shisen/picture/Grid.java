package tsume.engine.shisen.picture;

import tsume.engine.shisen.Size;

/** Equal cells laid over a picture, and numbered from 0 in reading order. */
record Grid(double left, double top, double cellWidth, double cellHeight, int columns, int rows) {
    static Grid over(Box box, int columns, int rows) {
        return new Grid(
                box.left(), box.top(), (double) box.width() / columns, (double) box.height() / rows, columns, rows);
    }

    int cells() {
        return columns * rows;
    }

    /** Some cells of the same lattice, which may lie outside this grid. */
    Grid part(int column, int row, int width, int height) {
        return new Grid(left + column * cellWidth, top + row * cellHeight, cellWidth, cellHeight, width, height);
    }

    Grid part(Extent extent) {
        return part(extent.left(), extent.top(), extent.columns(), extent.rows());
    }

    /** The cells of the same lattice that lie mostly inside a box. */
    Grid within(Box box) {
        int column = nearest((box.left() - left) / cellWidth);
        int row = nearest((box.top() - top) / cellHeight);
        return part(
                column,
                row,
                nearest((box.right() - left) / cellWidth) - column,
                nearest((box.bottom() - top) / cellHeight) - row);
    }

    /** One cell, cut into {@code side} by {@code side} smaller ones. */
    Grid divided(int cell, int side) {
        Grid one = part(cell % columns, cell / columns, 1, 1);
        return new Grid(one.left, one.top, cellWidth / side, cellHeight / side, side, side);
    }

    boolean has(Size size) {
        return columns == size.width() && rows == size.height();
    }

    /** Cut off at the edges of {@code bounds}. */
    Box box(Box bounds) {
        return new Box(
                Math.max(bounds.left(), nearest(left)),
                Math.max(bounds.top(), nearest(top)),
                Math.min(bounds.right(), nearest(left + columns * cellWidth)),
                Math.min(bounds.bottom(), nearest(top + rows * cellHeight)));
    }

    static int nearest(double value) {
        return (int) Math.floor(value + 0.5);
    }
}
