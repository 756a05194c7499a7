package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The positions from which a puzzle's goal can be reached, numbered from the goal outwards. {@link Distances} needs room
 * for every arrangement of the pieces; this needs it only for those that occur, and so can find out how many do.
 */
public final class PositionGraph {
    private static final int PAGE_BITS = 12;
    private static final int PAGE = 1 << PAGE_BITS;

    private final Puzzle puzzle;
    private final List<Turn> turns;
    private final String alphabet;
    private final int slots;
    private final int[][] destinations;
    /** A byte a slot. In pages, so that growing copies nothing. */
    private final byte[][] pages;
    /** The number of the first position at each distance, and last the number of positions. */
    private final List<Integer> firsts = new ArrayList<>();
    /** An open hash table of numbers plus one. */
    private int[] buckets = new int[PAGE];

    private int size;

    private PositionGraph(Puzzle puzzle, Metric metric, int limit) {
        this.puzzle = puzzle;
        turns = List.copyOf(puzzle.turns(metric));
        alphabet = puzzle.goal().distinctPieces();
        slots = puzzle.grid().slots();
        destinations = new int[turns.size()][];
        for (int turn = 0; turn < destinations.length; turn++) {
            destinations[turn] = turns.get(turn).destinations(slots);
        }
        pages = new byte[(limit + turns.size()) / PAGE + 1][];
    }

    /** Empty if there are more than {@code limit} positions. */
    public static Optional<PositionGraph> search(Puzzle puzzle, Metric metric, int limit) {
        PositionGraph graph = new PositionGraph(puzzle, metric, limit);
        return graph.fill(limit) ? Optional.of(graph) : Optional.empty();
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public List<Turn> turns() {
        return turns;
    }

    public int size() {
        return size;
    }

    public int greatest() {
        return firsts.size() - 2;
    }

    /** The number of the first position at a distance. */
    public int firstAt(int distance) {
        return firsts.get(distance);
    }

    public int countAt(int distance) {
        return firstAt(distance + 1) - firstAt(distance);
    }

    /** A position's number, or -1 if no turns solve it. */
    public int numberOf(Position position) {
        return buckets[bucketOf(encode(position))] - 1;
    }

    public Position at(int number) {
        byte[] pieces = load(number, new byte[slots]);
        char[] names = new char[slots];
        for (int slot = 0; slot < slots; slot++) {
            names[slot] = alphabet.charAt(pieces[slot] & 0xff);
        }
        return new Position(new String(names));
    }

    /** For a position that has a number. */
    public Guide guide(Position position) {
        return new FewestTurns(this::distanceOf, turns, position);
    }

    /** For each turn and each position's number, the number of the position that the turn leads there from. */
    public int[][] predecessors() {
        int[][] predecessors = new int[turns.size()][size];
        byte[] pieces = new byte[slots];
        byte[] earlier = new byte[slots];
        for (int number = 0; number < size; number++) {
            load(number, pieces);
            for (int turn = 0; turn < predecessors.length; turn++) {
                predecessors[turn][number] = buckets[bucketOf(undo(turn, pieces, earlier))] - 1;
            }
        }
        return predecessors;
    }

    private int distanceOf(Position position) {
        int number = numberOf(position);
        int distance = 0;
        while (firstAt(distance + 1) <= number) {
            distance++;
        }
        return distance;
    }

    private boolean fill(int limit) {
        add(encode(puzzle.goal()));
        byte[] pieces = new byte[slots];
        byte[] earlier = new byte[slots];
        for (int next = 0; next < size; ) {
            firsts.add(next);
            for (int levelEnd = size; next < levelEnd; next++) {
                load(next, pieces);
                for (int turn = 0; turn < destinations.length; turn++) {
                    add(undo(turn, pieces, earlier));
                }
                if (size > limit) {
                    return false;
                }
            }
        }
        firsts.add(size);
        return true;
    }

    private byte[] undo(int turn, byte[] pieces, byte[] earlier) {
        int[] moved = destinations[turn];
        for (int slot = 0; slot < slots; slot++) {
            earlier[slot] = pieces[moved[slot]];
        }
        return earlier;
    }

    private void add(byte[] pieces) {
        int bucket = bucketOf(pieces);
        if (buckets[bucket] != 0) {
            return;
        }
        if (size % PAGE == 0) {
            pages[size >> PAGE_BITS] = new byte[PAGE * slots];
        }
        byte[] page = pages[size >> PAGE_BITS];
        for (int slot = 0, offset = offsetOf(size); slot < slots; slot++) {
            page[offset + slot] = pieces[slot];
        }
        buckets[bucket] = ++size;
        if (2 * size > buckets.length) {
            buckets = new int[4 * buckets.length];
            byte[] known = new byte[slots];
            for (int number = 0; number < size; number++) {
                buckets[bucketOf(load(number, known))] = number + 1;
            }
        }
    }

    /** The bucket that holds these pieces, or the empty one that would. */
    private int bucketOf(byte[] pieces) {
        int hash = 0;
        for (byte piece : pieces) {
            hash = (hash + piece) * 0x9E3779B1;
            hash ^= hash >>> 15;
        }
        int bucket = hash & (buckets.length - 1);
        while (buckets[bucket] != 0 && !holds(buckets[bucket] - 1, pieces)) {
            bucket = (bucket + 1) & (buckets.length - 1);
        }
        return bucket;
    }

    private boolean holds(int number, byte[] pieces) {
        byte[] page = pages[number >> PAGE_BITS];
        for (int slot = 0, offset = offsetOf(number); slot < slots; slot++) {
            if (page[offset + slot] != pieces[slot]) {
                return false;
            }
        }
        return true;
    }

    private byte[] load(int number, byte[] pieces) {
        byte[] page = pages[number >> PAGE_BITS];
        for (int slot = 0, offset = offsetOf(number); slot < slots; slot++) {
            pieces[slot] = page[offset + slot];
        }
        return pieces;
    }

    private int offsetOf(int number) {
        return (number & (PAGE - 1)) * slots;
    }

    private byte[] encode(Position position) {
        byte[] pieces = new byte[slots];
        for (int slot = 0; slot < slots; slot++) {
            pieces[slot] = (byte) alphabet.indexOf(position.pieces().charAt(slot));
        }
        return pieces;
    }
}
