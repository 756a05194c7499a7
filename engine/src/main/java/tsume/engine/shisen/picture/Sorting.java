package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A grid's cells, sorted into kinds of tile and walls. The rest are empty, or no part of the board. */
final class Sorting {
    private static final int FEW_KINDS = 8;

    final List<Group> kinds = new ArrayList<>();
    final List<Group> walls = new ArrayList<>();
    final List<Spot> unsure = new ArrayList<>();

    /** The even kinds less the odd ones. Lone faces do not count, since a mahjong set may have eight. */
    int evenness() {
        int evenness = 0;
        for (Group kind : kinds) {
            evenness += kind.size() == 1 ? 0 : kind.isOdd() ? -1 : 1;
        }
        return evenness;
    }

    /**
     * Text, tables and borders repeat on a grid too. But their copies stand in line, and come in odd numbers half the
     * time.
     */
    boolean isDeal() {
        int repeated = 0;
        int scattered = 0;
        for (Group kind : kinds) {
            Extent extent = Extent.of(List.of(kind));
            repeated += kind.size() > 1 ? 1 : 0;
            scattered += extent.columns() > 1 && extent.rows() > 1 ? 1 : 0;
        }
        // Of a few kinds, most may stand in line by chance. Then a reading with no doubts is believed.
        boolean shuffled = 3 * scattered > repeated || (scattered > 0 && repeated <= FEW_KINDS && unsure.isEmpty());
        return evenness() >= 3 && 2 * evenness() >= repeated && shuffled && 3 * unsure.size() < tiles();
    }

    int tiles() {
        int tiles = 0;
        for (Group kind : kinds) {
            tiles += kind.size();
        }
        return tiles;
    }

    /** Those of the spots that are neither tiles nor walls so far. */
    List<Spot> unsorted(List<Spot> spots) {
        List<Spot> left = new ArrayList<>(spots);
        kinds.forEach(kind -> left.removeAll(kind.spots));
        walls.forEach(wall -> left.removeAll(wall.spots));
        return left;
    }

    Extent extent() {
        List<Group> all = new ArrayList<>(kinds);
        all.addAll(walls);
        return Extent.of(all);
    }

    /** Pictures are numbered as they first appear, the tiles' before the walls'. */
    List<Mark> marks(Extent extent) {
        Mark[] marks = new Mark[extent.columns() * extent.rows()];
        Arrays.fill(marks, Mark.BACKGROUND);
        List<Group> pictures = new ArrayList<>(kinds);
        pictures.sort((a, b) -> firstIndex(a, extent) - firstIndex(b, extent));
        pictures.addAll(walls);
        for (int number = 1; number <= pictures.size(); number++) {
            for (Spot spot : pictures.get(number - 1).spots) {
                marks[index(spot, extent)] = new Mark(number, number <= kinds.size() ? number : Mark.WALL, false);
            }
        }
        for (Spot spot : unsure) {
            if (extent.beyond(spot) == 0) {
                Mark mark = marks[index(spot, extent)];
                marks[index(spot, extent)] = new Mark(mark.picture(), mark.kind(), true);
            }
        }
        return Arrays.asList(marks);
    }

    private static int firstIndex(Group group, Extent extent) {
        int first = Integer.MAX_VALUE;
        for (Spot spot : group.spots) {
            first = Math.min(first, index(spot, extent));
        }
        return first;
    }

    private static int index(Spot spot, Extent extent) {
        return (spot.row() - extent.top()) * extent.columns() + spot.column() - extent.left();
    }
}
