package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;

/** A detail that is seen at one place and again at a distance from it. Between equal tiles, that is whole cells. */
record Repeat(double x, double y, double dx, double dy, double weight) {
    /** A detail with more copies belongs to a patterned background, or to every tile alike. */
    private static final int MOST_COPIES = 48;

    /** In samples of the raster, times {@code scale}. */
    static List<Repeat> allIn(Raster raster, int scale) {
        List<Keypoint> points = Keypoint.allIn(raster);
        Keypoint[] byBrightness = points.toArray(new Keypoint[0]);
        int[] copies = new int[points.size()];
        List<int[]> pairs = new ArrayList<>();
        for (int a = 0; a < copies.length; a++) {
            for (int b = a + 1; b < copies.length && !byBrightness[a].isFarDarkerThan(byBrightness[b]); b++) {
                if (byBrightness[a].looksLike(byBrightness[b]) && Math.max(++copies[a], ++copies[b]) <= MOST_COPIES) {
                    pairs.add(new int[] {a, b});
                }
            }
        }
        List<Repeat> repeats = new ArrayList<>();
        for (int[] pair : pairs) {
            Keypoint a = byBrightness[pair[0]];
            Keypoint b = byBrightness[pair[1]];
            int most = Math.max(3, Math.max(copies[pair[0]], copies[pair[1]]));
            if (most <= MOST_COPIES) {
                // The commoner a detail is, the less all its repeats say together.
                double weight = 5 / (most * Math.sqrt(most));
                repeats.add(new Repeat(
                        (a.x + 0.5) * scale, (a.y + 0.5) * scale, (b.x - a.x) * scale, (b.y - a.y) * scale, weight));
            }
        }
        return repeats;
    }
}
