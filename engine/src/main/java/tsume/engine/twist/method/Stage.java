package tsume.engine.twist.method;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Symmetries;

/**
 * One step of a method: from one target to the next by the fewest turns. A case is a placement of the stage's new
 * pieces that needs a turn.
 */
public final class Stage {
    private final Target from;
    private final Target target;
    private final Distances distances;
    private final Map<String, List<Turn>> routes = new HashMap<>();

    /** The distances are those of the smaller puzzle whose goal is the stage's target. */
    Stage(Target from, Distances distances) {
        this.from = from;
        this.distances = distances;
        target = new Target(distances.puzzle().goal());
    }

    public Target from() {
        return from;
    }

    public Target target() {
        return target;
    }

    /** The pieces that no earlier stage places. */
    public String newPieces() {
        return target.piecesBeyond(from);
    }

    /** Of the cases, which show only the target's pieces. */
    public Distances distances() {
        return distances;
    }

    int distanceOf(Position whole) {
        return distances.of(target.seenIn(whole));
    }

    public List<Turn> route(Position whole) {
        return routeFrom(target.seenIn(whole));
    }

    /** As {@link Distances#solve}. A price needs the route from every case, and routes share their ends. */
    private List<Turn> routeFrom(Position seen) {
        List<Turn> route = routes.get(seen.pieces());
        if (route == null) {
            route = new ArrayList<>();
            if (distances.of(seen) > 0) {
                route.add(distances.bestTurns(seen).get(0));
                route.addAll(routeFrom(seen.after(route)));
            }
            routes.put(seen.pieces(), route);
        }
        return route;
    }

    /** Shortest first. */
    public List<Position> cases() {
        List<Position> cases = new ArrayList<>();
        for (int distance = 1; distance <= distances.greatest(); distance++) {
            for (Position position : distances.positionsAt(distance)) {
                if (from.fits(position)) {
                    cases.add(position);
                }
            }
        }
        return cases;
    }

    /**
     * The cases by symmetry: two are one shape if turning or mirroring the board, with the pieces renamed to match,
     * takes one to the other and the target to itself. The same turns, turned or mirrored, then solve both.
     */
    public List<List<Position>> shapes() {
        List<List<Position>> shapes = new Symmetries(distances.puzzle(), distances.metric()).classes(cases());
        shapes.forEach(members -> members.removeIf(member -> !from.fits(member)));
        return shapes;
    }
}
