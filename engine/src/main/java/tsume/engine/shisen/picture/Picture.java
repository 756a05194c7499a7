package tsume.engine.shisen.picture;

import java.util.Arrays;
import tsume.engine.BadInput;
import tsume.engine.Problem;

/** A decoded screenshot. */
public final class Picture {
    /** An 8K screen has 33 million. */
    public static final int MAX_MEGAPIXELS = 40;

    private static final int OPAQUE = 0xff000000;
    private static final int RED_AND_BLUE = 0xff00ff;

    private final int width;
    private final int height;
    private final int[] pixels;

    /** Takes over {@code pixels}: ARGB, in reading order. */
    public Picture(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        for (int i = 0; i < pixels.length; i++) {
            // Decoders disagree on the colour of what cannot be seen.
            if (pixels[i] >>> 24 < 0x80) {
                pixels[i] = OPAQUE | 0xffffff;
            }
        }
    }

    /** To be called with the size in a file's header, before the file is decoded. */
    public static void requireWithinLimit(int width, int height) {
        if ((double) width * height > MAX_MEGAPIXELS * 1e6) {
            throw new BadInput(Problem.PICTURE_TOO_LARGE, width + "x" + height, MAX_MEGAPIXELS);
        }
    }

    Box bounds() {
        return new Box(0, 0, width, height);
    }

    /**
     * One sample for each cell of a grid: the mean of the pixels round the cell's centre, out to {@code blur} cells and
     * fading with distance. The picture's edge stands in for what lies beyond it.
     */
    Raster sampled(Grid grid, double blur) {
        Taps across = new Taps(grid.left(), grid.cellWidth(), grid.columns(), blur, width);
        Taps down = new Taps(grid.top(), grid.cellHeight(), grid.rows(), blur, height);
        Raster raster = new Raster(grid.columns(), grid.rows());
        int from = across.first[0];
        int span = across.first[grid.columns() - 1] + across.count - from;
        int[] redAndBlue = new int[span];
        int[] green = new int[span];
        for (int y = 0; y < grid.rows(); y++) {
            Arrays.fill(redAndBlue, 0);
            Arrays.fill(green, 0);
            for (int tap = 0; tap < down.count; tap++) {
                addRow((down.first[y] + tap) * width + from, down.weights[y * down.count + tap], redAndBlue, green);
            }
            setRow(raster, y, across, redAndBlue, green);
        }
        return raster;
    }

    /** A part of this picture, with one pixel for the mean of each square of {@code step} by {@code step}. */
    Picture reduced(Box box, int step) {
        int columns = box.width() / step;
        int[] means = new int[columns * (box.height() / step)];
        int[] source = pixels;
        int area = step * step;
        for (int at = 0; at < means.length; at++) {
            int corner = (box.top() + at / columns * step) * width + box.left() + at % columns * step;
            int redAndBlue = 0;
            int green = 0;
            for (int row = corner; row < corner + step * width; row += width) {
                for (int i = row; i < row + step; i++) {
                    redAndBlue += source[i] & RED_AND_BLUE;
                    green += source[i] >> 8 & 0xff;
                }
            }
            int red = (redAndBlue >> 16) / area;
            means[at] = OPAQUE | (red << 16) | ((green / area) << 8) | ((redAndBlue & 0xffff) / area);
        }
        return new Picture(columns, box.height() / step, means);
    }

    private void addRow(int start, int weight, int[] redAndBlue, int[] green) {
        int[] source = pixels;
        for (int x = 0; weight > 0 && x < green.length; x++) {
            int pixel = source[start + x];
            redAndBlue[x] += weight * (pixel & RED_AND_BLUE);
            green[x] += weight * (pixel >> 8 & 0xff);
        }
    }

    private static void setRow(Raster raster, int y, Taps across, int[] redAndBlue, int[] greens) {
        int[] weights = across.weights;
        int count = across.count;
        double scale = 1.0 / (Taps.WHOLE * Taps.WHOLE);
        for (int x = 0; x < raster.width; x++) {
            int at = across.first[x] - across.first[0];
            int red = 0;
            int green = 0;
            int blue = 0;
            for (int tap = x * count; tap < (x + 1) * count; tap++, at++) {
                int weight = weights[tap];
                int both = redAndBlue[at];
                red += weight * (both >>> 16);
                green += weight * greens[at];
                blue += weight * (both & 0xffff);
            }
            raster.set(x, y, red * scale, green * scale, blue * scale);
        }
    }
}
