package tsume.engine.shisen.picture;

/** Along one axis, which pixels each sample of a picture takes, and with what weights. */
final class Taps {
    /** The sum of a sample's weights. It lets red and blue be weighted in one {@code int}. */
    static final int WHOLE = 256;

    /** How many pixels a sample takes. */
    final int count;

    final int[] first;
    /** By sample, then by pixel. */
    final int[] weights;

    Taps(double start, double step, int samples, double blur, int pixels) {
        double reach = Math.max(step, 1) * blur;
        count = Math.min(pixels, (int) Math.ceil(2 * reach));
        first = new int[samples];
        weights = new int[samples * count];
        double[] sums = new double[count + 1];
        for (int i = 0; i < samples; i++) {
            double centre = Math.max(0, Math.min(pixels - 1, start + (i + 0.5) * step - 0.5));
            first[i] = Math.max(0, Math.min(pixels - count, (int) Math.floor(centre - reach) + 1));
            for (int tap = 0; tap < count; tap++) {
                sums[tap + 1] = sums[tap] + Math.max(0, reach - Math.abs(first[i] + tap - centre));
            }
            // Rounding the running sum keeps the total exact.
            double scale = WHOLE / sums[count];
            for (int tap = 0; tap < count; tap++) {
                weights[i * count + tap] = Grid.nearest(sums[tap + 1] * scale) - Grid.nearest(sums[tap] * scale);
            }
        }
    }
}
