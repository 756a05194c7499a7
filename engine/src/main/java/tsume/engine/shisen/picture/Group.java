package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;

/** Cells that seem to show one picture. */
final class Group {
    final List<Spot> spots = new ArrayList<>();

    static Group of(Spot spot) {
        Group group = new Group();
        group.spots.add(spot);
        return group;
    }

    int size() {
        return spots.size();
    }

    boolean isOdd() {
        return size() % 2 == 1;
    }

    /** The middle one is seldom at the board's edge, where tiles have shadows. */
    Patch patch() {
        return spots.get(size() / 2).patch();
    }

    /** That of the two most alike patches. */
    double likeness(Group other) {
        return likeness(other, 0);
    }

    /** Anything under {@code least} is 0, and is found out sooner. */
    double likeness(Group other, double least) {
        double best = 0;
        for (Spot spot : spots) {
            for (Spot twin : other.spots) {
                best = Math.max(best, spot.patch().likeness(twin.patch(), Math.max(least, best)));
            }
        }
        return best;
    }

    /** That of the two closest patches. */
    double distance(Group other) {
        double least = Double.MAX_VALUE;
        for (Spot spot : spots) {
            for (Spot twin : other.spots) {
                least = Math.min(least, Difference.between(spot.patch(), twin.patch()));
            }
        }
        return least;
    }
}
