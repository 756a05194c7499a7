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
        repeated.forEach(group -> (isTypical(group) ? typical : unusual).add(group));
        sorting.kinds.addAll(framed || (style.hasFace() && style.hasOutline()) ? typical : largestCluster(typical));
        if (sorting.kinds.isEmpty()) {
            return sorting;
        }
        Extent extent = Extent.of(sorting.kinds);
        List<Spot> others = sorting.unsorted(spots);
        unusual.removeIf(group -> style.detail(group.patch()) < TileStyle.FAINT
                || !belongsTo(extent, group)
                || blendsIn(group, extent, others)
                || joinsItsKind(group));
        unusual.forEach(group -> (isWall(group) ? sorting.walls : sorting.kinds).add(group));
        // A game has one or two kinds of wall. With more, some of its tiles simply look different.
        if (sorting.walls.size() > 2) {
            sorting.walls.removeIf(group -> style.detail(group.patch()) < TileStyle.VIVID);
            sorting.kinds.addAll(sorting.walls);
            sorting.walls.clear();
        }
        for (Group wall : sorting.walls) {
            if (!wall.isOdd() && wall.size() <= 2 * style.copies && face(wall) > FOREIGN / 2) {
                sorting.unsure.addAll(wall.spots);
            }
        }
        return sorting;
    }

    private boolean isTypical(Group group) {
        double detail = style.detail(group.patch());
        boolean vivid = detail > TileStyle.VIVID;
        boolean outlined =
                style.outline(group.patch()) > 0.5 && detail > (style.hasFace() ? TileStyle.PLAIN : TileStyle.FAINT);
        boolean onTile = face(group) > (vivid && outlined ? 0.5 : 0.75);
        return onTile && (vivid || outlined) && !surrounds(group);
    }

    private boolean isWall(Group group) {
        double foreign =
                !style.hasOutline() ? FOREIGN / 3 : style.outline(group.patch()) < 0.2 ? 1.5 * FOREIGN : FOREIGN;
        return face(group) < foreign || surrounds(group);
    }

    private double face(Group group) {
        return Medians.of(group.spots, spot -> style.face(spot.patch()));
    }

    private boolean surrounds(Group group) {
        List<Group> others = new ArrayList<>(repeated);
        others.remove(group);
        return group.size() > 4 * style.copies && Extent.of(others).count(group, 0) < group.size() / 2;
    }

    /** Whether a group stands among the tiles or rings them, and does not go on beyond. */
    private static boolean belongsTo(Extent extent, Group group) {
        int inside = extent.count(group, 0);
        int near = extent.count(group, 1);
        int ring = 2 * (extent.columns() + extent.rows()) + 4;
        return near - inside > 0.8 * ring ? near == group.size() : 2 * inside >= group.size();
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

    /** Leaves out what repeats away from the board, such as a toolbar's icons. */
    private List<Group> largestCluster(List<Group> groups) {
        List<Group> largest = List.of();
        List<Group> left = new ArrayList<>(groups);
        int reach = style.hasFace() ? 3 : 1;
        while (!left.isEmpty()) {
            List<Group> cluster = new ArrayList<>(List.of(left.remove(0)));
            for (int before = 0; before < cluster.size(); ) {
                before = cluster.size();
                Extent extent = Extent.of(cluster);
                for (Group group : left) {
                    if (extent.count(group, reach) > 0) {
                        cluster.add(group);
                    }
                }
                left.removeAll(cluster);
            }
            largest = cluster.size() > largest.size() ? cluster : largest;
        }
        return largest;
    }
}
