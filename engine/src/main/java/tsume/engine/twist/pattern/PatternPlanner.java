package tsume.engine.twist.pattern;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Turn;

/** Chooses which pieces share a table, and through which symmetries each table is consulted. */
final class PatternPlanner {
    static final int MOST_TABLES = 8;
    static final int MOST_LOOKUPS = 24;

    /** A piece that no table watches yet comes before one that shares this many more turns. */
    private static final int UNWATCHED_BONUS = 500;
    /** Columns get this many times the square root of the entries, since a long row fills faster. */
    private static final int COLUMN_SHARE = 5;
    /** Listing a piece's placings is slow, and is tried only if a parity of this size would let them fit. */
    private static final int PARITY_ALLOWANCE = 4;
    /** No coordinate takes more than one of so many shares of the memory. */
    private static final int MEMORY_SHARES = 64;

    private final Colours colours;
    private final int mostValues;
    private final List<Permutation> turns = new ArrayList<>();
    private final List<Automorphism> symmetries;
    /** For each piece, the turns that take it from home. */
    private final List<BitSet> movers = new ArrayList<>();

    private final Map<List<Integer>, Optional<Coordinate>> coordinates = new HashMap<>();

    /** The pieces of one table, as its two coordinates. */
    record Pattern(Coordinate rows, Coordinate columns, List<Automorphism> views) {
        long entries() {
            return (long) rows.size * columns.size;
        }

        /** Filling a table lists its newest entries, in up to half as much memory again. */
        long bytes() {
            return entries() + entries() / 2 + rows.bytes + columns.bytes;
        }
    }

    PatternPlanner(Colours colours, List<Turn> all, long memory) {
        mostValues = (int) Math.min(Coordinate.MAX_SIZE, memory / MEMORY_SHARES / Character.BYTES / all.size());
        this.colours = colours;
        all.forEach(turn -> turns.add(turn.permutation()));
        symmetries = Automorphisms.of(colours, all, turns);
        for (int piece = 0; piece < colours.pieces(); piece++) {
            movers.add(new BitSet());
        }
        int[] goal = colours.goal();
        for (int sticker = 0; sticker < goal.length; sticker++) {
            int piece = colours.pieceOf(goal[sticker]);
            if (colours.ofPiece(piece) == goal[sticker]) {
                for (int turn = 0; turn < turns.size(); turn++) {
                    if (goal[turns.get(turn).image(sticker)] != goal[sticker]) {
                        movers.get(piece).set(turn);
                    }
                }
            }
        }
    }

    /** Tables of at most so many entries each, which between them watch every piece if a few tables can. */
    List<Pattern> plan(long entries) {
        List<Pattern> patterns = new ArrayList<>();
        int[] watched = new int[colours.pieces()];
        Set<BitSet> seen = new HashSet<>();
        long mostColumns = (long) (Math.floor(Math.sqrt((double) entries)) * COLUMN_SHARE);
        BitSet usable = new BitSet();
        for (int piece = 0; piece < colours.pieces(); piece++) {
            usable.set(piece, !movers.get(piece).isEmpty() && mayFit(piece, Math.min(mostColumns, mostValues)));
        }
        for (int seed = 0; seed < colours.pieces() && patterns.size() < MOST_TABLES; seed++) {
            if (watched[seed] == 0 && usable.get(seed)) {
                List<Integer> order = around(seed, usable, watched);
                List<Integer> columns = take(order, mostColumns);
                Coordinate across = coordinate(columns).orElseThrow();
                List<Integer> rows = take(order, entries / across.size);
                Coordinate down = coordinate(rows).orElseThrow();
                List<Integer> pieces = new ArrayList<>(rows);
                pieces.addAll(columns);
                if (!pieces.isEmpty()) {
                    patterns.add(new Pattern(down, across, views(pieces, watched, seen)));
                }
            }
        }
        coordinates.clear();
        return patterns;
    }

    /** Pieces that the same turns move get in each other's way, so together they need the most turns. */
    private List<Integer> around(int seed, BitSet usable, int[] watched) {
        List<Integer> order = new ArrayList<>();
        int[] affinity = new int[colours.pieces()];
        boolean[] listed = new boolean[colours.pieces()];
        for (int piece = 0; piece < colours.pieces(); piece++) {
            affinity[piece] = watched[piece] == 0 ? UNWATCHED_BONUS : 0;
            listed[piece] = !usable.get(piece);
        }
        for (int next = seed; next >= 0 && order.size() < 2 * Character.SIZE; ) {
            order.add(next);
            listed[next] = true;
            BitSet latest = movers.get(next);
            next = -1;
            for (int piece = 0; piece < colours.pieces(); piece++) {
                BitSet shared = (BitSet) movers.get(piece).clone();
                shared.and(latest);
                affinity[piece] += shared.cardinality();
                if (!listed[piece] && (next < 0 || affinity[piece] > affinity[next])) {
                    next = piece;
                }
            }
        }
        return order;
    }

    /** Takes from the list, in order, the pieces that fit in one coordinate of at most so many values. */
    private List<Integer> take(List<Integer> order, long most) {
        List<Integer> taken = new ArrayList<>();
        for (int piece : order) {
            long room = Math.min(most, mostValues) / coordinate(taken).orElseThrow().size;
            if (mayFit(piece, room)
                    && coordinate(List.of(piece))
                            .filter(alone -> alone.size <= room)
                            .isPresent()) {
                taken.add(piece);
            }
        }
        order.removeAll(taken);
        return taken;
    }

    private boolean mayFit(int piece, long values) {
        return colours.mostPlacings(piece) <= PARITY_ALLOWANCE * values;
    }

    private Optional<Coordinate> coordinate(List<Integer> pieces) {
        Optional<Coordinate> known = coordinates.get(pieces);
        if (known == null) {
            int last = pieces.size() - 1;
            if (last < 0) {
                known = Optional.of(Coordinate.constant(turns.size()));
            } else if (last == 0) {
                known = Coordinate.ofColour(colours.ofPiece(pieces.get(0)), colours.goal(), turns, mostValues);
            } else {
                Coordinate added = coordinate(pieces.subList(last, last + 1)).orElseThrow();
                known = Optional.of(
                        coordinate(pieces.subList(0, last)).orElseThrow().with(added));
            }
            coordinates.put(List.copyOf(pieces), known);
        }
        return known;
    }

    /** The symmetries that bring the least watched pieces under a table, without two that bring the same ones. */
    private List<Automorphism> views(List<Integer> pieces, int[] watched, Set<BitSet> seen) {
        BitSet own = new BitSet();
        pieces.forEach(own::set);
        List<Automorphism> open = new ArrayList<>();
        List<BitSet> sources = new ArrayList<>();
        for (Automorphism symmetry : symmetries) {
            BitSet source = new BitSet();
            for (int piece = 0; piece < colours.pieces(); piece++) {
                source.set(piece, own.get(colours.pieceOf(symmetry.colours[colours.ofPiece(piece)])));
            }
            if (seen.add(source)) {
                open.add(symmetry);
                sources.add(source);
            }
        }
        List<Automorphism> views = new ArrayList<>();
        while (!open.isEmpty() && views.size() < MOST_LOOKUPS) {
            int best = 0;
            for (int i = 1; i < open.size(); i++) {
                best = overlap(sources.get(i), watched) < overlap(sources.get(best), watched) ? i : best;
            }
            views.add(open.remove(best));
            BitSet source = sources.remove(best);
            for (int piece = source.nextSetBit(0); piece >= 0; piece = source.nextSetBit(piece + 1)) {
                watched[piece]++;
            }
        }
        return views;
    }

    private static int overlap(BitSet pieces, int[] watched) {
        int overlap = 0;
        for (int piece = pieces.nextSetBit(0); piece >= 0; piece = pieces.nextSetBit(piece + 1)) {
            overlap += watched[piece];
        }
        return overlap;
    }
}
