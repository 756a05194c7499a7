package tsume.engine.shisen.picture;

/** A small image as luma and two chroma planes, all on a scale of 255. JPEG keeps the first far better. */
final class Raster {
    final int width;
    final int height;
    final double[] luma;
    final double[] blue;
    final double[] red;

    Raster(int width, int height) {
        this.width = width;
        this.height = height;
        luma = new double[width * height];
        blue = new double[width * height];
        red = new double[width * height];
    }

    void set(int x, int y, double r, double g, double b) {
        int at = y * width + x;
        luma[at] = 0.299 * r + 0.587 * g + 0.114 * b;
        blue[at] = 0.564 * (b - luma[at]);
        red[at] = 0.713 * (r - luma[at]);
    }

    /** A plane's value between its samples. The edge stands in for what lies beyond it. */
    double between(double[] plane, double x, double y) {
        double insideX = x < 0 ? 0 : x > width - 1.001 ? width - 1.001 : x;
        double insideY = y < 0 ? 0 : y > height - 1.001 ? height - 1.001 : y;
        int column = (int) insideX;
        int row = (int) insideY;
        int at = row * width + column;
        double upper = plane[at] + (insideX - column) * (plane[at + 1] - plane[at]);
        double lower = plane[at + width] + (insideX - column) * (plane[at + width + 1] - plane[at + width]);
        return upper + (insideY - row) * (lower - upper);
    }

    /** How far one sample's colour is from that of the same sample in another raster. */
    double apart(Raster other, int at) {
        return Math.abs(luma[at] - other.luma[at])
                + Math.abs(blue[at] - other.blue[at])
                + Math.abs(red[at] - other.red[at]);
    }
}
