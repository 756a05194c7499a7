package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;

/**
 * Settles the cells that have no exact copy: a selected tile, one under the pointer, a flower, a blank face, or a piece
 * of the background. Kinds come in even numbers, so an odd kind is missing one of them.
 */
final class Strays {
    private static final double LEAST_LIKENESS = 0.45;
    private static final double SURE_LIKENESS = 0.75;
    private static final double BLANK_FACE = 0.75;

    private record Match(Group one, Group other, double likeness) {}

    private final Sorting sorting;
    private final TileStyle style;
    private final Extent extent;
    private final List<Group> strays = new ArrayList<>();

    Strays(Sorting sorting, TileStyle style) {
        this.sorting = sorting;
        this.style = style;
        extent = Extent.of(sorting.kinds);
    }

    void settle(List<Spot> spots) {
        List<Spot> plain = new ArrayList<>();
        for (Spot spot : spots) {
            if (style.detail(spot.patch()) < TileStyle.PLAIN) {
                plain.add(spot);
            } else if (extent.beyond(spot) <= 2) {
                strays.add(Group.of(spot));
            }
        }
        joinOddGroups();
        admitLoneFaces();
        admitBlankFaces(plain);
        doubtBusyGaps();
    }

    /** A few busy cells among the tiles may be tiles after all. Many are a picture behind the board. */
    private void doubtBusyGaps() {
        List<Group> busy = new ArrayList<>(strays);
        busy.removeIf(stray -> !isBusyGap(stray) || sorting.unsure.containsAll(stray.spots));
        if (busy.size() <= 4) {
            busy.forEach(stray -> sorting.unsure.addAll(stray.spots));
        }
    }

    private boolean isBusyGap(Group stray) {
        return extent.count(stray, 0) > 0
                && style.detail(stray.patch()) > 0.7
                && (!style.hasOutline() || style.outline(stray.patch()) > 0.3);
    }

    /** The likeliest match first. */
    private void joinOddGroups() {
        List<Group> odd = new ArrayList<>(sorting.kinds);
        odd.removeIf(kind -> !kind.isOdd());
        odd.addAll(strays);
        List<Match> matches = new ArrayList<>();
        for (int i = 0; i < odd.size(); i++) {
            for (int j = i + 1; j < odd.size(); j++) {
                double likeness = odd.get(i).likeness(odd.get(j), LEAST_LIKENESS);
                // A busy background gives millions of pairs, so the unlikely ones are never listed.
                if (likeness > 0) {
                    matches.add(new Match(odd.get(i), odd.get(j), likeness));
                }
            }
        }
        matches.sort((a, b) -> Double.compare(b.likeness, a.likeness));
        for (Match match : matches) {
            if (odd.contains(match.one) && odd.contains(match.other) && isPlausible(match)) {
                odd.removeAll(List.of(match.one, match.other));
                join(match);
            }
        }
    }

    private boolean isPlausible(Match match) {
        if (match.other.size() > 1) {
            return match.likeness > SURE_LIKENESS && match.one.distance(match.other) < 1;
        }
        if (match.one.size() > 1) {
            Spot stray = match.other.spots.get(0);
            return match.likeness > SURE_LIKENESS || extent.beyond(stray) == 0 || isOnTile(stray);
        }
        // Two lone pictures are more often two flowers, or two bits of background.
        boolean faces = isLoneFace(match.one)
                || isLoneFace(match.other)
                || (match.likeness > SURE_LIKENESS && isBusyGap(match.one) && isBusyGap(match.other));
        return match.likeness > 0.55
                && faces
                && (match.one.distance(match.other) < 0.5 || loneFaces().size() < 4);
    }

    private void join(Match match) {
        Group nearest = match.one;
        double likeness = match.likeness;
        for (Group kind : sorting.kinds) {
            if (!kind.equals(match.other) && kind.likeness(match.other) > likeness) {
                nearest = kind;
                likeness = kind.likeness(match.other);
            }
        }
        boolean sure = match.one.size() > 1 && match.other.size() == 1 && match.likeness > SURE_LIKENESS;
        if (!sure || !nearest.equals(match.one)) {
            sorting.unsure.addAll(match.other.spots);
        }
        sorting.kinds.remove(match.other);
        strays.remove(match.other);
        if (strays.remove(match.one)) {
            sorting.unsure.addAll(match.one.spots);
            sorting.kinds.add(match.one);
        }
        match.one.spots.addAll(match.other.spots);
        if (match.one.size() == 2) {
            foldIntoLikest(match.one);
        }
    }

    /** Two disturbed tiles may both belong to a kind that is even without them. */
    private void foldIntoLikest(Group pair) {
        Group first = Group.of(pair.spots.get(0));
        Group second = Group.of(pair.spots.get(1));
        double best = first.likeness(second) - 0.1;
        Group likest = pair;
        for (Group kind : sorting.kinds) {
            double likeness = Math.min(kind.likeness(first), kind.likeness(second));
            if (!kind.equals(pair) && likeness > best) {
                best = likeness;
                likest = kind;
            }
        }
        if (!likest.equals(pair)) {
            likest.spots.addAll(pair.spots);
            sorting.kinds.remove(pair);
        }
    }

    private void admitLoneFaces() {
        List<Group> faces = loneFaces();
        int odd = faces.size();
        for (Group kind : sorting.kinds) {
            odd += kind.isOdd() ? 1 : 0;
        }
        faces.forEach(face -> sorting.unsure.addAll(face.spots));
        // With no tile drawn under it, a face that leaves the count odd is more likely a pointer.
        if (style.hasOutline() || (style.hasFace() && odd % 2 == 0)) {
            sorting.kinds.addAll(faces);
        }
    }

    private List<Group> loneFaces() {
        List<Group> faces = new ArrayList<>(strays);
        faces.removeIf(stray -> !isLoneFace(stray));
        return faces;
    }

    private boolean isLoneFace(Group stray) {
        Spot spot = stray.spots.get(0);
        if (style.hasOutline()) {
            return isOnTile(spot) && style.detail(spot.patch()) > TileStyle.FAINT;
        }
        return extent.beyond(spot) == 0
                && style.detail(spot.patch()) > TileStyle.VIVID
                && style.face(spot.patch()) > 0.6;
    }

    private boolean isOnTile(Spot spot) {
        double outline = style.outline(spot.patch());
        if (!style.hasFace()) {
            return outline > 0.6 && extent.beyond(spot) == 0;
        }
        return outline > 0.4 && style.face(spot.patch()) > (extent.beyond(spot) == 0 ? 0.5 : 0.75);
    }

    /** The white dragon has a tile and no motif. So have the cleared cells of some games, in any number. */
    private void admitBlankFaces(List<Spot> plain) {
        if (!style.hasFace() || !style.hasOutline()) {
            return;
        }
        List<Spot> around = new ArrayList<>(plain);
        around.removeIf(spot -> extent.beyond(spot) != 1 || style.face(spot.patch()) < BLANK_FACE);
        boolean tableLikeTiles = around.size() > extent.columns() + 2;
        Group blanks = new Group();
        List<Spot> tinted = new ArrayList<>();
        for (Spot spot : plain) {
            double outline = style.outline(spot.patch());
            boolean inside = extent.beyond(spot) == 0;
            if (style.face(spot.patch()) < BLANK_FACE) {
                if (inside && outline > 0.5) {
                    tinted.add(spot);
                }
            } else if (outline > (inside && !tableLikeTiles ? 0.15 : 0.7)) {
                blanks.spots.add(spot);
            }
        }
        if (blanks.isOdd() && tinted.size() == 1) {
            blanks.spots.addAll(tinted);
            sorting.unsure.addAll(tinted);
        }
        int most = 4;
        for (Group kind : sorting.kinds) {
            most = Math.max(most, kind.size());
        }
        boolean untouched = sorting.tiles() + extent.count(blanks, 0) >= extent.columns() * extent.rows();
        if (untouched ? blanks.size() == most && most == style.copies : blanks.size() > 0 && blanks.size() <= most) {
            sorting.kinds.add(blanks);
        }
    }
}
