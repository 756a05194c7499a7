package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;

/** Sorts the cells of one grid. A tile is what repeats, and what repeats teaches how the game draws a tile. */
final class Sorter {
    /** Less {@link Patch#detail} than this is noise. */
    private static final double LEAST_DETAIL = 4;

    private static final double TWIN_LIKENESS = 0.7;
    /** A picture with less of the common face than this is not drawn on a tile. */
    private static final double FOREIGN = 0.25;

    private final Sorting sorting = new Sorting();
    private final List<Group> repeated;
    private final TileStyle style;

    private Sorter(List<Group> repeated) {
        this.repeated = repeated;
        style = new TileStyle(repeated);
    }

    /** A grid that is {@code framed} has nothing but the board in it. */
    static Sorting sort(Picture picture, Grid grid, boolean framed) {
        List<Spot> spots = new ArrayList<>();
        for (int cell = 0; cell < grid.cells(); cell++) {
            spots.add(new Spot(cell % grid.columns(), cell / grid.columns(), new Patch(picture, grid, cell)));
        }
        List<Spot> foreground = new ArrayList<>(spots);
        List<Group> groups = repeatedAmong(foreground);
        List<Group> wallpaper = Wallpaper.among(groups, grid);
        if (!wallpaper.isEmpty()) {
            wallpaper.forEach(group -> foreground.removeAll(group.spots));
            groups = repeatedAmong(foreground);
        }
        if (groups.isEmpty()) {
            return new Sorting();
        }
        Sorter sorter = new Sorter(groups);
        Sorting sorting = sorter.sortRepeated(spots, framed);
        if (!sorting.kinds.isEmpty()) {
            groups.removeIf(group -> group.size() <= 2 || sorter.style.detail(group.patch()) > TileStyle.VIVID);
            // What is faint and repeats, but is no kind, is the background.
            groups.forEach(group -> foreground.removeAll(group.spots));
            new Strays(sorting, sorter.style).settle(sorting.unsorted(foreground));
        }
        return sorting;
    }

    private static List<Group> repeatedAmong(List<Spot> spots) {
        List<Spot> detailed = new ArrayList<>(spots);
        detailed.removeIf(spot -> spot.patch().detail() < LEAST_DETAIL);
        List<Spot> twinned = new ArrayList<>(detailed);
        twinned.removeIf(spot -> !hasTwin(spot, detailed));
        List<Group> groups = Grouping.of(twinned);
        groups.removeIf(group -> group.size() == 1);
        return groups;
    }

    private static boolean hasTwin(Spot spot, List<Spot> spots) {
        for (Spot other : spots) {
            if (!other.equals(spot) && spot.patch().likeness(other.patch(), TWIN_LIKENESS) > 0) {
                return true;
            }
        }
        return false;
    }

    private Sorting sortRepeated(List<Spot> spots, boolean framed) {
        List<Group> typical = new ArrayList<>();
        List<Group> unusual = new ArrayList<>();
        repeated.forEach(group -> (isTypical(group, spots) ? typical : unusual).add(group));
        boolean allTiles = framed || (style.hasFace() && style.hasOutline());
        sorting.kinds.addAll(allTiles ? typical : Outskirts.removed(typical, style.hasFace() ? 3 : 1));
        if (sorting.kinds.isEmpty()) {
            return sorting;
        }
        Extent extent = Extent.of(sorting.kinds);
        List<Spot> others = sorting.unsorted(spots);
        // Two kinds of one unusual colour are not each other's background.
        List<Spot> scenery = new ArrayList<>(others);
        for (Group group : unusual) {
            if (looksDealt(group, extent)) {
                scenery.removeAll(group.spots);
            }
        }
        unusual.removeIf(group -> (isFaint(group) && !mayBeDullWall(group, extent))
                || !(belongsTo(extent, group, others) || (framed && group.size() < 0.8 * others.size()))
                || blendsIn(group, extent, scenery)
                || joinsItsKind(group));
        unusual.forEach(group -> (isWall(group) ? sorting.walls : sorting.kinds).add(group));
        weighWalls();
        return sorting;
    }

    /** Most games have one kind of wall. Of several, those that come in pairs are tiles that look different. */
    private void weighWalls() {
        List<Group> foreign = new ArrayList<>(sorting.walls);
        for (Group group : foreign) {
            boolean vivid = style.detail(group.patch()) > TileStyle.VIVID;
            boolean paired = !group.isOdd() && group.size() <= 2 * style.copies;
            boolean tile = vivid && (foreign.size() > 2 || (foreign.size() == 2 && paired));
            if (tile || foreign.size() > 2) {
                sorting.walls.remove(group);
            }
            if (tile) {
                sorting.kinds.add(group);
            }
            if (foreign.size() <= 2 && (tile || isFaint(group) || (paired && face(group) > FOREIGN / 2))) {
                sorting.unsure.addAll(group.spots);
            }
        }
    }

    private boolean isTypical(Group group, List<Spot> spots) {
        double detail = style.detail(group.patch());
        boolean outlined = style.outline(group.patch()) > 0.5;
        if (detail > TileStyle.VIVID) {
            return face(group) > (outlined ? 0.5 : 0.75) && !isTooCommon(group);
        }
        // A simple motif, such as one dot, must not be mistaken for the slot that a game draws under every cell.
        return outlined
                && detail > (style.hasFace() ? TileStyle.PLAIN : TileStyle.FAINT)
                && face(group) > 0.75
                && group.size() <= 2 * style.copies + 1
                && faintLookalikes(group, spots) <= style.copies + 1;
    }

    private int faintLookalikes(Group group, List<Spot> spots) {
        List<Spot> alike = new ArrayList<>(spots);
        alike.removeIf(spot -> style.detail(spot.patch()) > TileStyle.FAINT
                || spot.patch().likeness(group.patch(), TWIN_LIKENESS) == 0
                || group.spots.contains(spot));
        return alike.size();
    }

    private boolean looksDealt(Group group, Extent extent) {
        return style.hasOutline()
                && style.detail(group.patch()) > TileStyle.VIVID
                && group.size() == style.copies
                && extent.count(group, 0) == group.size();
    }

    private boolean isFaint(Group group) {
        return style.detail(group.patch()) < TileStyle.FAINT;
    }

    private boolean mayBeDullWall(Group group, Extent extent) {
        return style.hasOutline()
                && isWall(group)
                && group.patch().detail() > 2.5 * LEAST_DETAIL
                && extent.count(group, 0) == group.size();
    }

    private boolean isWall(Group group) {
        double foreign =
                !style.hasOutline() ? FOREIGN / 3 : style.outline(group.patch()) < 0.2 ? 1.5 * FOREIGN : FOREIGN;
        return face(group) < foreign
                || (style.hasOutline() && face(group) < 2 * FOREIGN && style.sharesOnlyGap(group.patch()))
                || (isTooCommon(group) && (face(group) < 0.75 || !style.hasFace()));
    }

    private double face(Group group) {
        return Medians.of(group.spots, spot -> style.face(spot.patch()));
    }

    /** A deal has about as many tiles of each kind. */
    private boolean isTooCommon(Group group) {
        return group.size() > 4 * style.copies + 4;
    }

    /** Whether a group stands among the tiles or rings them. A background fills every gap, and goes on beyond. */
    private static boolean belongsTo(Extent extent, Group group, List<Spot> others) {
        int inside = extent.count(group, 0);
        int near = extent.count(group, 1);
        if (near - inside > 0.8 * (2 * (extent.columns() + extent.rows()) + 4)) {
            return near == group.size();
        }
        List<Spot> gaps = new ArrayList<>(others);
        gaps.removeIf(spot -> extent.beyond(spot) > 0);
        return inside == group.size() || (2 * inside >= group.size() && inside < 0.8 * gaps.size());
    }

    /** Whether a group has the colour and the grain of much else that is no tile. */
    private static boolean blendsIn(Group group, Extent extent, List<Spot> others) {
        int near = 0;
        int alike = 0;
        for (Spot spot : others) {
            if (extent.beyond(spot) <= 1 && !group.spots.contains(spot)) {
                near++;
                alike += spot.patch().isOfOneStuff(group.patch()) ? 1 : 0;
            }
        }
        return alike >= 3 && alike >= near / 4;
    }

    /** A hint lights up two tiles alike. */
    private boolean joinsItsKind(Group pair) {
        Group best = sorting.kinds.get(0);
        for (Group kind : sorting.kinds) {
            best = kind.likeness(pair) > best.likeness(pair) ? kind : best;
        }
        boolean lit = pair.size() == 2 && face(pair) < 0.5 && best.likeness(pair) > TWIN_LIKENESS;
        if (lit) {
            best.spots.addAll(pair.spots);
            sorting.unsure.addAll(pair.spots);
        }
        return lit;
    }
}
