package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tells a board from what repeats round it, such as a toolbar's icons, where the look of a tile cannot. */
final class Outskirts {
    /** A line that should hold fewer tiles than this may hold just one pair by chance. */
    private static final double TELLING = 4.5;

    private Outskirts() {}

    /** The groups of the board. Those within {@code reach} cells of one another are taken to belong together. */
    static List<Group> removed(List<Group> groups, int reach) {
        List<Group> board = largestCluster(groups, reach);
        for (int before = -1; !board.isEmpty() && board.size() != before; ) {
            before = board.size();
            Extent extent = Extent.of(board);
            strip(board, extent.columns(), spot -> spot.row() == extent.top());
            strip(board, extent.columns(), spot -> spot.row() == extent.bottom());
            strip(board, extent.rows(), spot -> spot.column() == extent.left());
            strip(board, extent.rows(), spot -> spot.column() == extent.right());
        }
        return board;
    }

    private static List<Group> largestCluster(List<Group> groups, int reach) {
        List<Group> largest = new ArrayList<>();
        List<Group> left = new ArrayList<>(groups);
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

    /** An outer line of a well-filled board shares some picture with the rest of it. */
    private static void strip(List<Group> board, int length, Predicate<Spot> inLine) {
        List<Group> rest = new ArrayList<>();
        int tiles = 0;
        for (Group group : board) {
            List<Spot> off = new ArrayList<>(group.spots);
            off.removeIf(inLine);
            if (off.size() == group.size()) {
                rest.add(group);
                tiles += group.size();
            } else if (!off.isEmpty()) {
                return;
            }
        }
        if (rest.size() >= 4
                && tiles * length
                        > TELLING * Extent.of(rest).columns() * Extent.of(rest).rows()) {
            board.retainAll(rest);
        }
    }
}
