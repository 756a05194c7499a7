package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;

/** A spot or a corner, placed to a fraction of a sample, with the look of its surroundings. */
final class Keypoint {
    private static final int MOST = 3000;
    private static final int REACH = 6;
    private static final int LUMA_STEP = 3;
    private static final int CHROMA_STEP = 4;
    /** Fainter spots are noise. */
    private static final double LEAST_STRENGTH = 40;

    final double x;
    final double y;
    private final double strength;
    private final double[] look = new double[5 * 5 + 2 * 3 * 3];
    private double brightness;
    private double contrast;

    private Keypoint(double x, double y, double strength) {
        this.x = x;
        this.y = y;
        this.strength = strength;
    }

    /** The strongest local maxima of the Hessian's determinant, which ignores straight edges. Darkest first. */
    static List<Keypoint> allIn(Raster raster) {
        int width = raster.width;
        double[] strengths = strengths(raster.luma, width);
        List<Keypoint> found = new ArrayList<>();
        for (int y = 4; y < raster.height - 4; y++) {
            for (int x = 4; x < width - 4; x++) {
                int at = y * width + x;
                if (strengths[at] > LEAST_STRENGTH && isPeak(strengths, at, width)) {
                    found.add(new Keypoint(
                            x + vertex(strengths, at, 1), y + vertex(strengths, at, width), strengths[at]));
                }
            }
        }
        found.sort((a, b) -> Double.compare(b.strength, a.strength));
        List<Keypoint> strongest = new ArrayList<>(found.subList(0, Math.min(MOST, found.size())));
        strongest.forEach(point -> point.describe(raster));
        strongest.sort((a, b) -> Double.compare(a.brightness, b.brightness));
        return strongest;
    }

    boolean isFarDarkerThan(Keypoint other) {
        return other.brightness - brightness > 12;
    }

    boolean looksLike(Keypoint other) {
        double allowed = 0.03 * (contrast + other.contrast);
        double[] own = look;
        double[] others = other.look;
        for (int i = 0; i < own.length && allowed >= 0; i++) {
            allowed -= (own[i] - others[i]) * (own[i] - others[i]);
        }
        return allowed >= 0;
    }

    private void describe(Raster raster) {
        int next = 0;
        for (int dy = -REACH; dy <= REACH; dy += LUMA_STEP) {
            for (int dx = -REACH; dx <= REACH; dx += LUMA_STEP) {
                look[next] = raster.between(raster.luma, x + dx, y + dy);
                brightness += look[next++];
            }
        }
        brightness /= next;
        for (int i = 0; i < next; i++) {
            look[i] -= brightness;
            contrast += look[i] * look[i];
        }
        for (int dy = -CHROMA_STEP; dy <= CHROMA_STEP; dy += CHROMA_STEP) {
            for (int dx = -CHROMA_STEP; dx <= CHROMA_STEP; dx += CHROMA_STEP) {
                look[next++] = raster.between(raster.blue, x + dx, y + dy);
                look[next++] = raster.between(raster.red, x + dx, y + dy);
            }
        }
    }

    private static double[] strengths(double[] luma, int width) {
        double[] strengths = new double[luma.length];
        for (int at = 2 * width + 2; at < luma.length - 2 * width - 2; at++) {
            double xx = luma[at - 2] - 2 * luma[at] + luma[at + 2];
            double yy = luma[at - 2 * width] - 2 * luma[at] + luma[at + 2 * width];
            double xy = luma[at - width - 1] + luma[at + width + 1] - luma[at - width + 1] - luma[at + width - 1];
            strengths[at] = Math.abs(xx * yy - xy * xy);
        }
        return strengths;
    }

    private static boolean isPeak(double[] strengths, int at, int width) {
        for (int dy = -2; dy <= 2; dy++) {
            for (int other = at + dy * width - 2; other <= at + dy * width + 2; other++) {
                if (strengths[other] > strengths[at] || (strengths[other] == strengths[at] && other < at)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Where the parabola through a peak and its two neighbours is highest. */
    private static double vertex(double[] strengths, int at, int step) {
        double before = strengths[at - step];
        double after = strengths[at + step];
        return (after - before) / (2 * (2 * strengths[at] - before - after));
    }
}
