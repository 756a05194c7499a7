package tsume.engine.shisen.picture;

/** One cell's picture, at the same small size whatever the screenshot's. */
final class Patch {
    static final int SIDE = 24;

    /** Neighbours, shadows and selection marks reach into this many samples at each edge. */
    static final int RIM = 2;

    /** Where a tile has its motif, and an empty cell has nothing. */
    private static final int CENTRE_RIM = 4;

    final Raster raster;
    /** The slopes of the luma. */
    final double[] slopeX = new double[SIDE * SIDE];

    final double[] slopeY = new double[SIDE * SIDE];
    private final double[] shape;
    private final double detail;

    Patch(Picture picture, Grid grid, int cell) {
        raster = picture.sampled(grid.divided(cell, SIDE), 1.35);
        for (int y = 1; y < SIDE - 1; y++) {
            for (int at = y * SIDE + 1; at < (y + 1) * SIDE - 1; at++) {
                slopeX[at] = (raster.luma[at + 1] - raster.luma[at - 1]) / 2;
                slopeY[at] = (raster.luma[at + SIDE] - raster.luma[at - SIDE]) / 2;
            }
        }
        shape = coarseShape(raster);
        detail = Math.sqrt(Math.min(variation(1), variation(SIDE)));
    }

    /** How much the middle varies along its calmer axis. A straight line, like a plain colour, has none. */
    double detail() {
        return detail;
    }

    /** Whether the two have about the same colour on the whole, and as much detail. */
    boolean isOfOneStuff(Patch other) {
        double luma = 0;
        double blue = 0;
        double red = 0;
        for (int at = 0; at < SIDE * SIDE; at++) {
            luma += raster.luma[at] - other.raster.luma[at];
            blue += raster.blue[at] - other.raster.blue[at];
            red += raster.red[at] - other.raster.red[at];
        }
        return Math.abs(luma) + Math.abs(blue) + Math.abs(red) < 30 * SIDE * SIDE
                && Math.max(detail, other.detail) < 1.5 * Math.min(detail, other.detail);
    }

    /** The correlation of the two motifs' coarse edges, which a tint leaves alone. Anything under {@code least} is 0. */
    double likeness(Patch other, double least) {
        double allowed = 2 * (1 - least);
        double[] own = shape;
        double[] others = other.shape;
        double sum = 0;
        for (int i = 0; i < own.length && sum <= allowed; i++) {
            sum += (own[i] - others[i]) * (own[i] - others[i]);
        }
        return sum <= allowed ? 1 - sum / 2 : 0;
    }

    private double variation(int step) {
        double sum = 0;
        int count = 0;
        for (int y = CENTRE_RIM; y < SIDE - CENTRE_RIM; y++) {
            for (int at = y * SIDE + CENTRE_RIM; at < (y + 1) * SIDE - CENTRE_RIM; at++) {
                double luma = raster.luma[at + step] - raster.luma[at - step];
                double blue = raster.blue[at + step] - raster.blue[at - step];
                double red = raster.red[at + step] - raster.red[at - step];
                sum += luma * luma + blue * blue + red * red;
                count++;
            }
        }
        return sum / count;
    }

    /** Differences between neighbouring squares of four samples, as a vector of length 1. */
    private static double[] coarseShape(Raster raster) {
        int squares = (SIDE - 2 * RIM) / 2 - 1;
        double[] shape = new double[squares * squares * 4];
        int next = 0;
        for (int i = 0; i < squares * squares; i++) {
            int at = (RIM + i / squares * 2) * SIDE + RIM + i % squares * 2;
            shape[next++] = square(raster.luma, at + 2) - square(raster.luma, at);
            shape[next++] = square(raster.luma, at + 2 * SIDE) - square(raster.luma, at);
            shape[next++] = square(raster.blue, at + 2 * SIDE + 2) - square(raster.blue, at);
            shape[next++] = square(raster.red, at + 2 * SIDE) - square(raster.red, at + 2);
        }
        double length = 1e-9;
        for (double value : shape) {
            length += value * value;
        }
        for (int i = 0; i < shape.length; i++) {
            shape[i] /= Math.sqrt(length);
        }
        return shape;
    }

    private static double square(double[] plane, int at) {
        return plane[at] + plane[at + 1] + plane[at + SIDE] + plane[at + SIDE + 1];
    }
}
