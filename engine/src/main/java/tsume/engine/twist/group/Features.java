package tsume.engine.twist.group;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** Lists questions whose answers, taken together, tell a position. */
final class Features {
    private final Position goal;
    private final int[] bySticker;
    private final int[] bySlot;

    Features(Puzzle puzzle) {
        goal = puzzle.goal();
        bySticker = new int[goal.stickers()];
        bySlot = new int[goal.stickers()];
        for (PieceSet set : puzzle.sets()) {
            for (int sticker = set.firstSticker(); sticker < set.endSticker(); sticker++) {
                bySticker[sticker] = sticker;
                bySlot[sticker] = sticker - (sticker - set.firstSticker()) % set.orientations();
            }
        }
    }

    /** For each kind of piece: on which slots it lies, and then at which twists. */
    List<Feature> telling(List<Orbit> orbits, boolean commonKindsFirst, boolean twistsLast) {
        List<Feature> features = new ArrayList<>();
        for (Orbit orbit : orbits) {
            List<Feature> deferred = new ArrayList<>();
            List<Integer> kinds = kindsInOrder(orbit, commonKindsFirst);
            for (int i = 0; i < kinds.size(); i++) {
                int[] stickers = topStickers(orbit, kinds.get(i));
                // The last kind lies on the slots that are left.
                if (i < kinds.size() - 1) {
                    features.add(new Feature(stickers, bySlot, false));
                }
                if (orbit.showsTwist(kinds.get(i))) {
                    (twistsLast ? deferred : features).add(new Feature(stickers, bySticker, true));
                }
            }
            features.addAll(deferred);
        }
        return features;
    }

    /** For each piece that has no copy: where it lies, and at which twist if that matters. */
    List<Feature> unique(List<Orbit> orbits) {
        List<Feature> features = new ArrayList<>();
        for (Orbit orbit : orbits) {
            for (int kind = 0; kind < orbit.kinds(); kind++) {
                if (orbit.copies(kind) == 1) {
                    boolean twist = orbit.showsTwist(kind);
                    features.add(new Feature(topStickers(orbit, kind), twist ? bySticker : bySlot, twist));
                }
            }
        }
        return features;
    }

    /** Questions about what no player can see: which of the identical pieces is which, and twists that do not matter. */
    List<Feature> hidden(List<Orbit> orbits) {
        List<Feature> features = new ArrayList<>();
        for (Orbit orbit : orbits) {
            for (int kind = 0; kind < orbit.kinds(); kind++) {
                if (orbit.copies(kind) > 1 || (orbit.twists() > 1 && !orbit.showsTwist(kind))) {
                    for (int sticker : topStickers(orbit, kind)) {
                        features.add(new Feature(new int[] {sticker}, bySticker, true));
                    }
                }
            }
        }
        return features;
    }

    private static List<Integer> kindsInOrder(Orbit orbit, boolean commonFirst) {
        List<Integer> kinds = new ArrayList<>();
        for (int kind = 0; kind < orbit.kinds(); kind++) {
            kinds.add(kind);
        }
        kinds.sort((a, b) -> (orbit.copies(a) - orbit.copies(b)) * (commonFirst ? -1 : 1));
        return kinds;
    }

    /** Of each copy, the sticker that shows the same side of the piece. */
    private int[] topStickers(Orbit orbit, int kind) {
        PieceSet set = orbit.set();
        int[] stickers = new int[orbit.copies(kind)];
        for (int copy = 0; copy < stickers.length; copy++) {
            int slot = orbit.homes(kind).get(copy);
            stickers[copy] = set.sticker(slot, orbit.showsTwist(kind) ? set.orientations() - set.twist(goal, slot) : 0);
        }
        return stickers;
    }
}
