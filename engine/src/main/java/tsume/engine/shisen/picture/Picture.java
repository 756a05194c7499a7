package tsume.engine.shisen.picture;

import tsume.engine.BadInput;
import tsume.engine.Problem;

/** A decoded screenshot. */
public final class Picture {
    /** An 8K screen has 33 million. */
    public static final int MAX_MEGAPIXELS = 40;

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
                pixels[i] = -1;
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
        for (int y = 0; y < grid.rows(); y++) {
            int[] red = new int[span];
            int[] green = new int[span];
            int[] blue = new int[span];
            for (int tap = 0; tap < down.count; tap++) {
                addRow((down.first[y] + tap) * width + from, down.weights[y * down.count + tap], red, green, blue);
            }
            for (int x = 0; x < grid.columns(); x++) {
                int at = across.first[x] - from;
                raster.set(x, y, across.mean(x, red, at), across.mean(x, green, at), across.mean(x, blue, at));
            }
        }
        return raster;
    }

    private void addRow(int start, int weight, int[] red, int[] green, int[] blue) {
        for (int x = 0; weight > 0 && x < red.length; x++) {
            int pixel = pixels[start + x];
            red[x] += weight * (pixel >> 16 & 0xff);
            green[x] += weight * (pixel >> 8 & 0xff);
            blue[x] += weight * (pixel & 0xff);
        }
    }

    /** Along one axis, which pixels each sample takes, and with what weights. */
    private static final class Taps {
        private static final int WHOLE = 2048;

        final int count;
        final int[] first;
        final int[] weights;

        Taps(double start, double step, int samples, double blur, int pixels) {
            double reach = Math.max(step, 1) * blur;
            count = Math.min(pixels, (int) Math.ceil(2 * reach));
            first = new int[samples];
            weights = new int[samples * count];
            for (int i = 0; i < samples; i++) {
                double centre = Math.max(0, Math.min(pixels - 1, start + (i + 0.5) * step - 0.5));
                first[i] = Math.max(0, Math.min(pixels - count, (int) Math.floor(centre - reach) + 1));
                double total = 0;
                for (int tap = 0; tap < count; tap++) {
                    total += Math.max(0, reach - Math.abs(first[i] + tap - centre));
                }
                for (int tap = 0; tap < count; tap++) {
                    double share = Math.max(0, reach - Math.abs(first[i] + tap - centre)) / total;
                    weights[i * count + tap] = (int) (WHOLE * share + 0.5);
                }
            }
        }

        /** Of sums that were weighted along the other axis already. */
        double mean(int sample, int[] sums, int at) {
            int total = 0;
            for (int tap = 0; tap < count; tap++) {
                total += weights[sample * count + tap] * sums[at + tap];
            }
            return total / (double) (WHOLE * WHOLE);
        }
    }
}
