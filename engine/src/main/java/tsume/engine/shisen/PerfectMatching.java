package tsume.engine.shisen;

import java.util.Arrays;

/**
 * Gives each of some places a mate that the walls allow, by Edmonds' blossom algorithm. Blank tiles can be cleared
 * exactly when that can be done; docs/solver.md has the proof.
 */
public final class PerfectMatching {
    /** No place has this index. */
    static final int NONE = 0;

    private final WallGraph graph;
    private final int[] places;
    private final int[] mate;

    // The alternating tree of one search, by cell.
    private final int[] parent;
    private final int[] base;
    private final boolean[] isOuter;
    private final boolean[] isMarked;
    private final int[] queue;

    private int placeCount;
    private int queued;

    /** Serves boards that have the walls of {@code kinds}, which is by cell index. */
    public PerfectMatching(Size size, Rules rules, int[] kinds) {
        graph = new WallGraph(size, rules, kinds);
        places = new int[size.cells()];
        queue = new int[size.cells()];
        mate = new int[kinds.length];
        parent = new int[kinds.length];
        base = new int[kinds.length];
        isOuter = new boolean[kinds.length];
        isMarked = new boolean[kinds.length];
    }

    /** A kind whose tiles the walls keep from pairing off, or 0 if there is none. */
    public int findWalledKind(int[] kinds, int highestKind) {
        for (int kind = 1; kind <= highestKind; kind++) {
            if (match(kinds, kind, kind) != NONE) {
                return kind;
            }
        }
        return 0;
    }

    /**
     * Matches the cells whose kinds are from {@code lowest} to {@code highest}. Returns {@link #NONE} or, if there is no
     * way, the place left over that has the least choice.
     */
    int match(int[] kinds, int lowest, int highest) {
        placeCount = 0;
        for (int cell = 0; cell < kinds.length; cell++) {
            if (kinds[cell] >= lowest && kinds[cell] <= highest) {
                places[placeCount++] = cell;
                mate[cell] = NONE;
            }
        }
        int cutOff = NONE;
        int fewestRivals = Integer.MAX_VALUE;
        for (int i = 0; i < placeCount; i++) {
            if (mate[places[i]] == NONE && !augment(places[i]) && queued < fewestRivals) {
                fewestRivals = queued;
                cutOff = places[i];
            }
        }
        return cutOff;
    }

    /** Takes two places away, unless the rest could then not be matched. */
    boolean tryRemove(int a, int b) {
        int mateOfA = mate[a];
        int mateOfB = mate[b];
        moveToEnd(a);
        moveToEnd(b);
        mate[mateOfA] = NONE;
        mate[mateOfB] = NONE;
        if (mateOfA == b || augment(mateOfA)) {
            return true;
        }
        mate[mateOfA] = a;
        mate[mateOfB] = b;
        placeCount += 2;
        return false;
    }

    private void moveToEnd(int place) {
        int i = 0;
        while (places[i] != place) {
            i++;
        }
        places[i] = places[--placeCount];
        places[placeCount] = place;
    }

    /** Finds a mate for {@code root}, changing those of others as it must. */
    private boolean augment(int root) {
        for (int i = 0; i < placeCount; i++) {
            parent[places[i]] = NONE;
            base[places[i]] = places[i];
            isOuter[places[i]] = false;
        }
        queued = 0;
        enqueue(root);
        for (int next = 0; next < queued; next++) {
            int from = queue[next];
            for (int i = 0; i < placeCount; i++) {
                int to = places[i];
                if (mate[to] == NONE && to != root && graph.joins(from, to)) {
                    parent[to] = from;
                    flipPathFrom(to);
                    return true;
                }
            }
            growTreeFrom(from);
        }
        return false;
    }

    private void growTreeFrom(int from) {
        for (int i = 0; i < placeCount; i++) {
            int to = places[i];
            if (base[from] == base[to] || mate[from] == to || !graph.joins(from, to)) {
                continue;
            }
            if (isOuter[to]) {
                contractBlossom(from, to);
            } else if (parent[to] == NONE) {
                parent[to] = from;
                enqueue(mate[to]);
            }
        }
    }

    private void contractBlossom(int a, int b) {
        int stem = commonAncestor(a, b);
        Arrays.fill(isMarked, false);
        markPath(a, stem, b);
        markPath(b, stem, a);
        for (int i = 0; i < placeCount; i++) {
            if (isMarked[base[places[i]]]) {
                base[places[i]] = stem;
                if (!isOuter[places[i]]) {
                    enqueue(places[i]);
                }
            }
        }
    }

    private int commonAncestor(int a, int b) {
        Arrays.fill(isMarked, false);
        for (int place = base[a]; place != NONE; place = base[parent[mate[place]]]) {
            isMarked[place] = true;
        }
        int place = base[b];
        while (!isMarked[place]) {
            place = base[parent[mate[place]]];
        }
        return place;
    }

    private void markPath(int start, int stem, int across) {
        int child = across;
        for (int place = start; base[place] != stem; place = parent[child]) {
            isMarked[base[place]] = true;
            isMarked[base[mate[place]]] = true;
            parent[place] = child;
            child = mate[place];
        }
    }

    private void flipPathFrom(int end) {
        for (int place = end; place != NONE; ) {
            int next = mate[parent[place]];
            mate[place] = parent[place];
            mate[parent[place]] = place;
            place = next;
        }
    }

    private void enqueue(int place) {
        isOuter[place] = true;
        queue[queued++] = place;
    }
}
