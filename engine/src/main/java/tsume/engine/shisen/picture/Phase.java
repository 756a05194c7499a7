package tsume.engine.shisen.picture;

import java.util.List;

/**
 * Finds where cells begin, with no need for lines between them. Round a repeated detail, the picture equals its copy as
 * far as the tile reaches. So the right cells are those that are most alike at both ends of each repeat.
 */
final class Phase {
    private static final int STEPS = 16;
    private static final int SPAN = 2 * STEPS;
    private static final int TRIALS = 200;
    /** A tile with no neighbours equals its copy far beyond its cell. Then its details say where the middle is. */
    private static final double CENTRING = 2;

    private final Raster raster;
    private final Pitch pitch;
    /** For each place in a cell where the cells might begin. */
    private final double[] costs = new double[STEPS * STEPS];

    private Phase(Raster raster, Pitch pitch) {
        this.raster = raster;
        this.pitch = pitch;
    }

    /** One cell of the lattice, in samples. */
    static Grid cell(Raster raster, Pitch pitch, List<Repeat> repeats) {
        Phase phase = new Phase(raster, pitch);
        double total = 0;
        for (Repeat repeat : repeats) {
            total += repeat.weight();
        }
        double owed = 0;
        for (Repeat repeat : repeats) {
            owed += repeat.weight();
            if (owed >= total / TRIALS) {
                owed -= total / TRIALS;
                phase.add(repeat);
            }
        }
        return new Grid(phase.cheapest(1) * pitch.x(), phase.cheapest(STEPS) * pitch.y(), pitch.x(), pitch.y(), 1, 1);
    }

    private void add(Repeat repeat) {
        int firstX = (int) (repeat.x() / pitch.x() * STEPS) - STEPS + 1;
        int firstY = (int) (repeat.y() / pitch.y() * STEPS) - STEPS + 1;
        double[] sums = new double[SPAN * SPAN];
        for (int row = 1; row < SPAN; row++) {
            double y = (firstY + row - 0.5) * pitch.y() / STEPS - 0.5;
            double inRow = 0;
            for (int column = 1; column < SPAN; column++) {
                double x = (firstX + column - 0.5) * pitch.x() / STEPS - 0.5;
                inRow += change(raster.luma, x, y, repeat)
                        + change(raster.blue, x, y, repeat)
                        + change(raster.red, x, y, repeat);
                sums[row * SPAN + column] = sums[(row - 1) * SPAN + column] + inRow;
            }
        }
        for (int row = 0; row < STEPS; row++) {
            for (int column = 0; column < STEPS; column++) {
                int at = row * SPAN + column;
                double inCell = sums[at + STEPS * SPAN + STEPS] - sums[at + STEPS * SPAN] - sums[at + STEPS] + sums[at];
                // The logarithm lets the repeats between equal tiles outweigh the others.
                costs[(firstY + row + STEPS) % STEPS * STEPS + (firstX + column + STEPS) % STEPS] +=
                        Math.log(inCell / (STEPS * STEPS) + 3) + CENTRING * (offCentre(row) + offCentre(column));
            }
        }
    }

    private static double offCentre(int step) {
        double share = (step + 0.5) / STEPS - 0.5;
        return share * share;
    }

    private double change(double[] plane, double x, double y, Repeat repeat) {
        return Math.abs(raster.between(plane, x, y) - raster.between(plane, x + repeat.dx(), y + repeat.dy()));
    }

    /** As a share of a cell, along one axis. Margins make a range of places cheap, and this is its middle. */
    private double cheapest(int stride) {
        double least = costs[0];
        double most = costs[0];
        for (double cost : costs) {
            least = Math.min(least, cost);
            most = Math.max(most, cost);
        }
        double sine = 0;
        double cosine = 0;
        for (int at = 0; at < costs.length; at++) {
            double weight = Math.max(0, least + 0.2 * (most - least) - costs[at]);
            double angle = 2 * Math.PI * (at / stride % STEPS) / STEPS;
            sine += weight * Math.sin(angle);
            cosine += weight * Math.cos(angle);
        }
        return Math.atan2(sine, cosine) / (2 * Math.PI);
    }
}
