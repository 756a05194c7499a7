package tsume.engine.shisen.picture;

/** How far two patches are apart, once what a shift or a change of light explains is taken away. */
final class Difference {
    private static final int SIDE = Patch.SIDE;
    private static final int INNER = SIDE - 2 * Patch.RIM;
    private static final int BLOCK = 4;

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
        double worst = 0;
        double sum = 0;
        for (int y = Patch.RIM; y < SIDE - Patch.RIM; y += BLOCK) {
            for (int x = Patch.RIM; x < SIDE - Patch.RIM; x += BLOCK) {
                double error = new Difference(a, b, y * SIDE + x, BLOCK, shiftX, shiftY, light).error();
                worst = Math.max(worst, error);
                sum += error;
            }
        }
        return Math.sqrt(worst / 3 + sum * (BLOCK * BLOCK) / (INNER * INNER));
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
