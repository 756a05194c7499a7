package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The distances from one cell to the next, in the samples that repeats are measured in. */
record Pitch(double x, double y) {
    private static final double SHORTEST = 9;
    /** How far from a whole number of cells a repeat may be, since games round their tiles' places to pixels. */
    private static final double SLACK = 1.25;

    private static final double LONGEST_SHAPE = 1.9;
    private static final int BINS_IN_A_SAMPLE = 4;
    private static final int CANDIDATES = 8;
    /** Half a pitch explains whatever the pitch does, so a longer one is preferred by this power of its length. */
    private static final double LONGER_IS_BETTER = 0.35;

    private record Peak(double length, double score) {}

    /** The pitch that explains these repeats best. None is longer than {@code extent}. */
    static Optional<Pitch> of(List<Repeat> repeats, int extent) {
        double[] across = new double[extent * BINS_IN_A_SAMPLE + 1];
        double[] down = new double[across.length];
        for (Repeat repeat : repeats) {
            across[Grid.nearest(Math.abs(repeat.dx()) * BINS_IN_A_SAMPLE)] += repeat.weight();
            down[Grid.nearest(Math.abs(repeat.dy()) * BINS_IN_A_SAMPLE)] += repeat.weight();
        }
        List<Peak> widths = peaks(across);
        List<Peak> heights = peaks(down);
        List<Pitch> candidates = new ArrayList<>();
        for (Peak width : widths) {
            for (Peak height : heights) {
                if (Math.max(width.length / height.length, height.length / width.length) < LONGEST_SHAPE) {
                    candidates.add(new Pitch(width.length, height.length));
                }
            }
        }
        // The last few tiles may show the pitch along one axis only.
        widths.forEach(width -> candidates.add(new Pitch(width.length, width.length)));
        heights.forEach(height -> candidates.add(new Pitch(height.length, height.length)));
        Optional<Pitch> best = Optional.empty();
        double bestScore = 0;
        for (Pitch pitch : candidates) {
            double score = pitch.support(repeats) * Math.pow(pitch.x * pitch.y, LONGER_IS_BETTER);
            if (score > bestScore) {
                bestScore = score;
                best = Optional.of(pitch);
            }
        }
        return best.map(pitch -> pitch.fitted(repeats).fitted(repeats));
    }

    boolean explains(Repeat repeat) {
        return isWhole(repeat.dx(), x) && isWhole(repeat.dy(), y);
    }

    /** Text and toolbars repeat along one line. Only a board also repeats aslant. */
    private double support(List<Repeat> repeats) {
        double support = 0;
        for (Repeat repeat : repeats) {
            if (explains(repeat)) {
                boolean aslant = Math.abs(repeat.dx()) > SLACK && Math.abs(repeat.dy()) > SLACK;
                support += aslant ? repeat.weight() : repeat.weight() / 4;
            }
        }
        return support;
    }

    /** By least squares, which is exact enough to stay on the tiles across the widest board. */
    private Pitch fitted(List<Repeat> repeats) {
        double lengthX = x * 1e-6;
        double lengthY = y * 1e-6;
        double cellsX = 1e-6;
        double cellsY = 1e-6;
        for (Repeat repeat : repeats) {
            if (explains(repeat)) {
                int columns = Grid.nearest(repeat.dx() / x);
                int rows = Grid.nearest(repeat.dy() / y);
                lengthX += repeat.weight() * columns * repeat.dx();
                lengthY += repeat.weight() * rows * repeat.dy();
                cellsX += repeat.weight() * columns * columns;
                cellsY += repeat.weight() * rows * rows;
            }
        }
        return new Pitch(lengthX / cellsX, lengthY / cellsY);
    }

    private static boolean isWhole(double distance, double length) {
        double size = distance < 0 ? -distance : distance;
        double over = size - ((int) (size / length + 0.5)) * length;
        return over <= SLACK && over >= -SLACK;
    }

    /** The lengths whose multiples gather most of a histogram of distances, beyond what chance would give them. */
    private static List<Peak> peaks(double[] histogram) {
        double total = 0;
        for (int bin = (int) (SHORTEST * BINS_IN_A_SAMPLE); bin < histogram.length; bin++) {
            total += histogram[bin];
        }
        List<Peak> all = new ArrayList<>();
        for (double length = SHORTEST; length < histogram.length / (2.5 * BINS_IN_A_SAMPLE); length *= 1.001) {
            double beyondChance = comb(histogram, length) - total * SLACK / length;
            if (beyondChance > 0) {
                all.add(new Peak(length, beyondChance * Math.pow(length, LONGER_IS_BETTER)));
            }
        }
        all.sort((a, b) -> Double.compare(b.score, a.score));
        List<Peak> peaks = new ArrayList<>();
        for (Peak peak : all) {
            boolean wanted = peaks.size() < CANDIDATES;
            for (Peak higher : peaks) {
                wanted &= Math.abs(peak.length / higher.length - 1) > 0.03;
            }
            if (wanted) {
                peaks.add(peak);
            }
        }
        return peaks;
    }

    private static double comb(double[] histogram, double length) {
        double reach = SLACK * BINS_IN_A_SAMPLE;
        double step = length * BINS_IN_A_SAMPLE;
        double sum = 0;
        for (double tooth = step; tooth + reach < histogram.length; tooth += step) {
            for (int bin = (int) (tooth - reach) + 1; bin < tooth + reach; bin++) {
                sum += histogram[bin] * (1 - Math.abs(bin - tooth) / reach);
            }
        }
        return sum;
    }
}
