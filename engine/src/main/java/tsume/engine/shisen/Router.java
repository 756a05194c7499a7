package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.List;

/** Finds the best free paths from one tile: those with the fewest bends and, among them, the shortest. */
final class Router {
    private static final int[][] DIRECTIONS = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};

    private final Size size;
    private final int mostBends;
    private final int[] kinds;
    private final int origin;
    /** How many cells past the board a path may go. */
    private final int margin;
    /** The number of straight segments that reach each cell, or 0 for none. */
    private final int[] segments;

    private final int[] length;
    private final int[] lastCorner;
    private final int[] corners;
    private int cornerCount;

    Router(Size size, Rules rules, int[] kinds, int origin) {
        this.size = size;
        mostBends = rules.bends();
        this.kinds = kinds;
        this.origin = origin;
        margin = rules.border() == Border.OPEN ? 1 : 0;
        segments = new int[kinds.length];
        length = new int[kinds.length];
        lastCorner = new int[kinds.length];
        corners = new int[kinds.length];
        corners[cornerCount++] = origin;
        // Corners are queued by segment count, and a later ray of the same round may be the shorter.
        for (int next = 0; next < cornerCount; next++) {
            for (int[] direction : DIRECTIONS) {
                castRay(corners[next], direction[0], direction[1]);
            }
        }
    }

    static Link link(Size size, Rules rules, int[] kinds, int a, int b) {
        return new Router(size, rules, kinds, a).link(new Router(size, rules, kinds, b));
    }

    /** With no path at all it blames the tile that cannot reach an open border or, if neither can, has less room. */
    Link link(Router other) {
        if (segments[other.origin] != 0) {
            Route route = routeTo(other.origin);
            return route.bends() <= mostBends ? new Link.Open(route) : new Link.TooManyBends(route);
        }
        boolean isEnclosed = !reachesBorder() && (other.reachesBorder() || cornerCount <= other.cornerCount);
        return isEnclosed ? enclosure() : other.enclosure();
    }

    private void castRay(int corner, int dx, int dy) {
        int round = segments[corner] + 1;
        int distance = length[corner];
        int x = corner % Cell.STRIDE + dx;
        int y = corner / Cell.STRIDE + dy;
        for (;
                Math.min(x, y) > -margin && x <= size.width() + margin && y <= size.height() + margin;
                x += dx, y += dy) {
            int cell = Cell.STRIDE * y + x;
            distance++;
            boolean first = segments[cell] == 0 && cell != origin;
            if (first || (segments[cell] == round && distance < length[cell])) {
                segments[cell] = round;
                length[cell] = distance;
                lastCorner[cell] = corner;
            }
            if (kinds[cell] != 0) {
                return;
            }
            if (first) {
                corners[cornerCount++] = cell;
            }
        }
    }

    private Route routeTo(int target) {
        List<Cell> path = new ArrayList<>();
        for (int cell = target; cell != origin; cell = lastCorner[cell]) {
            path.add(0, Cell.at(cell));
        }
        path.add(0, Cell.at(origin));
        return new Route(path);
    }

    private boolean reachesBorder() {
        return segments[0] != 0;
    }

    private Link enclosure() {
        List<Cell> walls = new ArrayList<>();
        for (int cell = 0; cell < kinds.length; cell++) {
            if (kinds[cell] != 0 && segments[cell] != 0) {
                walls.add(Cell.at(cell));
            }
        }
        return new Link.WalledIn(Cell.at(origin), List.copyOf(walls));
    }
}
