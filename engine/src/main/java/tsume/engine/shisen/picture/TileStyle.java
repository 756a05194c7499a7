package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What a game's kinds have in common: the colour of a tile's face and its outline, if it draws them, and how busy a
 * motif is. Each measure gives about 1 for a usual tile.
 */
final class TileStyle {
    /** Steps of {@link #detail}: no motif at all, a shadow or a texture, and a motif beyond doubt. */
    static final double PLAIN = 0.15;

    static final double FAINT = 0.3;
    static final double VIVID = 0.5;

    private static final int SAMPLES = Patch.SIDE * Patch.SIDE;
    private static final double SAME_COLOUR = 28;
    /** The outline is sought in this many samples at each edge. */
    private static final int RIM = 3;

    /** How many tiles a usual kind has. */
    final int copies;

    private final Raster colours = new Raster(Patch.SIDE, Patch.SIDE);
    /** For each sample, how far the kinds agree on its colour. */
    private final double[] agreement = new double[SAMPLES];

    private final double[] slopeX = new double[SAMPLES];
    private final double[] slopeY = new double[SAMPLES];
    private final double usualDetail;
    private final double usualFace;
    private double totalAgreement;
    private double outlineEnergy;

    /** Learns from the busier groups only, since a background may give many faint ones. */
    TileStyle(List<Group> repeated) {
        double busy = Medians.sorted(repeated, group -> group.patch().detail())[repeated.size() * 4 / 5];
        List<Group> groups = new ArrayList<>(repeated);
        groups.removeIf(group -> group.patch().detail() < 0.4 * busy);
        List<Patch> kinds = new ArrayList<>();
        groups.forEach(group -> kinds.add(group.patch()));
        for (int at = 0; at < SAMPLES; at++) {
            learn(kinds, at);
        }
        copies = (int) Medians.of(groups, Group::size);
        usualDetail = Medians.of(kinds, Patch::detail);
        usualFace = Medians.of(kinds, this::sharedFace);
    }

    /** Whether the kinds share enough to tell a tile by. Photographs that fill their cells do not. */
    boolean hasFace() {
        return totalAgreement > 0.08 * SAMPLES;
    }

    boolean hasOutline() {
        return outlineEnergy > 3 * SAMPLES;
    }

    double detail(Patch patch) {
        return patch.detail() / usualDetail;
    }

    /** How much of the common face a patch has too. Where there is none, nothing is missing. */
    double face(Patch patch) {
        return hasFace() ? sharedFace(patch) / usualFace : 1;
    }

    /** Whether a patch has the common face only at its edge, in the gap that runs round tiles and walls alike. */
    boolean sharesOnlyGap(Patch patch) {
        for (int at = 0; at < SAMPLES; at++) {
            if (!isAtEdge(at, Patch.RIM) && agreement[at] > 0 && patch.raster.apart(colours, at) < SAME_COLOUR) {
                return false;
            }
        }
        return true;
    }

    /** How much of the common outline a patch has too, in any colour. */
    double outline(Patch patch) {
        double shared = 0;
        for (int at = 0; at < SAMPLES; at++) {
            double energy = slopeX[at] * slopeX[at] + slopeY[at] * slopeY[at];
            double along = patch.slopeX[at] * slopeX[at] + patch.slopeY[at] * slopeY[at];
            shared += Math.max(-energy, Math.min(energy, along));
        }
        return hasOutline() ? shared / outlineEnergy : 0;
    }

    private double sharedFace(Patch patch) {
        double shared = 0;
        for (int at = 0; at < SAMPLES; at++) {
            shared += patch.raster.apart(colours, at) < SAME_COLOUR ? agreement[at] : 0;
        }
        return shared;
    }

    private static boolean isAtEdge(int at, int depth) {
        int x = at % Patch.SIDE;
        int y = at / Patch.SIDE;
        return Math.min(x, y) < depth || Math.max(x, y) >= Patch.SIDE - depth;
    }

    private void learn(List<Patch> kinds, int at) {
        colours.luma[at] = Medians.of(kinds, kind -> kind.raster.luma[at]);
        colours.blue[at] = Medians.of(kinds, kind -> kind.raster.blue[at]);
        colours.red[at] = Medians.of(kinds, kind -> kind.raster.red[at]);
        double agreeing = 0;
        for (Patch kind : kinds) {
            agreeing += kind.raster.apart(colours, at) < SAME_COLOUR ? 1 : 0;
        }
        double majority = Math.max(0, agreeing / kinds.size() - 0.5) * 2;
        agreement[at] = majority * majority;
        totalAgreement += agreement[at];
        if (isAtEdge(at, RIM)) {
            slopeX[at] = commonPart(kinds, kind -> kind.slopeX[at]);
            slopeY[at] = commonPart(kinds, kind -> kind.slopeY[at]);
            outlineEnergy += slopeX[at] * slopeX[at] + slopeY[at] * slopeY[at];
        }
    }

    /** As much of a slope as four kinds in five have. Motifs that merely tend to end in one place give little. */
    private static double commonPart(List<Patch> kinds, ToDoubleFunction<Patch> slope) {
        double[] slopes = Medians.sorted(kinds, slope);
        int fifth = slopes.length / 5;
        return Math.max(0, slopes[fifth]) + Math.min(0, slopes[slopes.length - 1 - fifth]);
    }
}
