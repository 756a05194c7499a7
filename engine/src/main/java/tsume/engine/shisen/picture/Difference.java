package tsume.engine.shisen.picture;

/** How far two patches are apart, once what a shift or a change of light explains is taken away. */
final class Difference {
    private static final int SIDE = Patch.SIDE;
    private static final int INNER = SIDE - 2 * Patch.RIM;
    private static final int BLOCK = 4;
    private static final int BLOCKS = INNER / BLOCK;

    /** The most that one patch may be moved, in samples, and lit, to meet the other. */
    private static final double SHIFT = 1.2;

    private static final double LIGHT = 12;

    /** How far each block may move besides. */
    private static final double JITTER = 0.3;
    /** A difference of this many levels, all over a flat patch, gives a distance of about 1. */
    private static final double CONTRAST = 25;
    /** Keeps a flat square from asking for any shift at all. */
    private static final double DAMPING = 100;

    /** The sums over a square of samples from which Lucas and Kanade's method finds a shift. */
    private double xx;

    private double xy;
    private double yy;
    private double xd;
    private double yd;
    private double d;
    private double dd;
    private double chroma;

    /** Of the square with this top left corner, after one patch has been moved and lit. */
    private Difference(Patch a, Patch b, int corner, int side, double shiftX, double shiftY, double light) {
        for (int row = corner; row < corner + side * SIDE; row += SIDE) {
            for (int at = row; at < row + side; at++) {
                double x = (a.slopeX[at] + b.slopeX[at]) / 2;
                double y = (a.slopeY[at] + b.slopeY[at]) / 2;
                double luma = a.raster.luma[at] - b.raster.luma[at] - shiftX * x - shiftY * y - light;
                double blue = a.raster.blue[at] - b.raster.blue[at];
                double red = a.raster.red[at] - b.raster.red[at];
                xx += x * x;
                xy += x * y;
                yy += y * y;
                xd += x * luma;
                yd += y * luma;
                d += luma;
                dd += luma * luma;
                chroma += blue * blue + red * red;
            }
        }
    }

    /**
     * Near 0 for equal pictures, and near 1 or more for others. The block that differs most counts extra, since one
     * stroke may be all that sets two tiles apart.
     */
    static double between(Patch a, Patch b) {
        Difference whole = new Difference(a, b, Patch.RIM * SIDE + Patch.RIM, INNER, 0, 0, 0);
        double shiftX = whole.shiftX(SHIFT);
        double shiftY = whole.shiftY(SHIFT);
        double light = clamped(whole.d / (INNER * INNER), LIGHT);
        double[] errors = new double[BLOCKS * BLOCKS];
        for (int block = 0; block < errors.length; block++) {
            int corner = (Patch.RIM + block / BLOCKS * BLOCK) * SIDE + Patch.RIM + block % BLOCKS * BLOCK;
            errors[block] = new Difference(a, b, corner, BLOCK, shiftX, shiftY, light).error();
        }
        forgiveSide(errors, 0, 1);
        forgiveSide(errors, errors.length - BLOCKS, 1);
        forgiveSide(errors, 0, BLOCKS);
        forgiveSide(errors, BLOCKS - 1, BLOCKS);
        double worst = 0;
        double sum = 0;
        for (double error : errors) {
            worst = Math.max(worst, error);
            sum += error;
        }
        return Math.sqrt(worst / 3 + sum / errors.length);
    }

    /** What differs all along one side, and nowhere else, is a neighbour or the background. */
    private static void forgiveSide(double[] errors, int first, int step) {
        double least = Double.MAX_VALUE;
        double elsewhere = 0;
        for (double error : errors) {
            elsewhere += error;
        }
        for (int i = 0; i < BLOCKS; i++) {
            least = Math.min(least, errors[first + i * step]);
            elsewhere -= errors[first + i * step];
        }
        for (int i = 0; least > elsewhere / 2 && i < BLOCKS; i++) {
            errors[first + i * step] = 0;
        }
    }

    /** Scaling moves each edge by a part of a pixel, and compression smears it. So an error counts for less at edges. */
    private double error() {
        double x = shiftX(JITTER);
        double y = shiftY(JITTER);
        double moved = dd - 2 * (x * xd + y * yd) + x * x * xx + 2 * x * y * xy + y * y * yy;
        return (Math.max(0, Math.min(dd, moved)) + chroma / 2) / ((xx + yy) / 3 + BLOCK * BLOCK * CONTRAST * CONTRAST);
    }

    private double shiftX(double most) {
        return clamped(((yy + DAMPING) * xd - xy * yd) / determinant(), most);
    }

    private double shiftY(double most) {
        return clamped(((xx + DAMPING) * yd - xy * xd) / determinant(), most);
    }

    private double determinant() {
        return (xx + DAMPING) * (yy + DAMPING) - xy * xy;
    }

    private static double clamped(double value, double most) {
        return Math.max(-most, Math.min(most, value));
    }
}
