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
 * One step of a method: from one target to the next by the fewest turns. Its positions are the placements of its
 * new pieces that need a turn.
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

    /** Of the positions, which show only the target's pieces. */
    public Distances distances() {
        return distances;
    }

    int distanceOf(Position whole) {
        return distances.of(target.seenIn(whole));
    }

    public List<Turn> route(Position whole) {
        return routeFrom(target.seenIn(whole));
    }

    /** As {@link Distances#solve}. A price needs the route from every position, and routes share their ends. */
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
    public List<Position> positions() {
        List<Position> positions = new ArrayList<>();
        for (int distance = 1; distance <= distances.greatest(); distance++) {
            for (Position position : distances.positionsAt(distance)) {
                if (from.fits(position)) {
                    positions.add(position);
                }
            }
        }
        return positions;
    }

    /**
     * The positions by symmetry: two are one case if turning or mirroring the board, with the pieces renamed to match,
     * takes one to the other and the target to itself. The same turns, turned or mirrored, then solve both.
     */
    public List<List<Position>> cases() {
        List<List<Position>> cases = new Symmetries(distances.puzzle(), distances.metric()).classes(positions());
        cases.forEach(members -> members.removeIf(member -> !from.fits(member)));
        return cases;
    }
}
