package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;

/** A patterned background repeats as tiles do, but its neighbours repeat with it, and those of dealt tiles do not. */
final class Wallpaper {
    private final int columns;
    /** By cell, with a border all round: the number of its group, or 0. */
    private final int[] numbers;

    private final List<Group> groups;

    private Wallpaper(List<Group> groups, Grid grid) {
        this.groups = groups;
        columns = grid.columns() + 2;
        numbers = new int[columns * (grid.rows() + 2)];
        for (int i = 0; i < groups.size(); i++) {
            for (Spot spot : groups.get(i).spots) {
                numbers[index(spot)] = i + 1;
            }
        }
    }

    static List<Group> among(List<Group> groups, Grid grid) {
        Wallpaper wallpaper = new Wallpaper(groups, grid);
        List<Group> patterned = new ArrayList<>(groups);
        patterned.removeIf(group -> !wallpaper.covers(group));
        return patterned;
    }

    private boolean covers(Group group) {
        int pairs = 0;
        int across = 0;
        int down = 0;
        for (int i = 0; i < group.size(); i++) {
            for (int j = 0; j < i; j++) {
                int a = index(group.spots.get(i));
                int b = index(group.spots.get(j));
                pairs++;
                across += same(a - 1, b - 1, group) + same(a + 1, b + 1, group);
                down += same(a - columns, b - columns, group) + same(a + columns, b + columns, group);
            }
        }
        // Two or three tiles may well have the same neighbour by chance.
        return across + down > 1.3 * pairs + 1 && Math.min(across, down) > 0.4 * pairs;
    }

    /** Tiles that merely stand on a pattern have the same neighbours too, but those far outnumber them. */
    private int same(int a, int b, Group beside) {
        boolean same = numbers[a] != 0 && numbers[a] == numbers[b];
        return same && groups.get(numbers[a] - 1).size() <= 2 * beside.size() ? 1 : 0;
    }

    private int index(Spot spot) {
        return (spot.row() + 1) * columns + spot.column() + 1;
    }
}
