package tsume.engine.twist;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import tsume.engine.Rng;

/** How many turns every position of a puzzle is from a target, found by a breadth-first search. */
public final class Distances {
    private static final short UNREACHABLE = -1;

    private final Puzzle puzzle;
    private final Metric metric;
    private final List<Turn> turns;
    private final Arrangements arrangements;
    private final short[] distances;
    private final int horizon;
    private final List<Integer> counts = new ArrayList<>();

    public Distances(Puzzle puzzle, Metric metric) {
        this(puzzle, metric, puzzle.goal());
    }

    public Distances(Puzzle puzzle, Metric metric, Position target) {
        this(puzzle, metric, target, Integer.MAX_VALUE);
    }

    private Distances(Puzzle puzzle, Metric metric, Position target, int horizon) {
        this.puzzle = puzzle;
        this.metric = metric;
        this.horizon = horizon;
        turns = List.copyOf(puzzle.turns(metric));
        arrangements = new Arrangements(target);
        distances = new short[arrangements.count()];
        search(target);
    }

    /** Stops at a distance, to list and solve what lies within it. All that is farther counts as one turn beyond. */
    public static Distances upTo(int horizon, Puzzle puzzle, Metric metric) {
        return new Distances(puzzle, metric, puzzle.goal(), horizon);
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public Metric metric() {
        return metric;
    }

    public List<Turn> turns() {
        return turns;
    }

    /** The number of positions at each distance, from 0. */
    public List<Integer> counts() {
        return List.copyOf(counts);
    }

    public int greatest() {
        return counts.size() - 1;
    }

    public boolean canSolve(Position position) {
        return distances[arrangements.indexOf(position)] != UNREACHABLE;
    }

    /** The distance of a position that {@link #canSolve} accepts. */
    public int of(Position position) {
        int distance = distances[arrangements.indexOf(position)];
        if (distance == UNREACHABLE && greatest() < horizon) {
            throw new IllegalArgumentException("No turns solve " + puzzle.format(position));
        }
        return distance == UNREACHABLE ? horizon + 1 : distance;
    }

    /** For a position that {@link #canSolve} accepts. */
    public Guide guide(Position position) {
        return new FewestTurns(this::of, turns, position);
    }

    /** Every turn that starts a shortest solution. */
    public List<Turn> bestTurns(Position position) {
        return guide(position).best();
    }

    /** The shortest solution that takes the first best turn each time. */
    public List<Turn> solve(Position start) {
        return guide(start).route();
    }

    /** The positions at a distance, in alphabetical order. */
    public List<Position> positionsAt(int distance) {
        List<Position> positions = new ArrayList<>();
        for (int index = 0; index < distances.length; index++) {
            if (distances[index] == distance) {
                positions.add(arrangements.at(index));
            }
        }
        return positions;
    }

    /** Any position whose distance is wanted, all with equal chance. At least one such distance must occur. */
    public Position draw(IntPredicate wanted, Rng rng) {
        int total = 0;
        for (int distance = 0; distance < counts.size(); distance++) {
            total += wanted.test(distance) ? counts.get(distance) : 0;
        }
        int skip = rng.below(total);
        for (int index = 0; index < distances.length; index++) {
            if (distances[index] != UNREACHABLE && wanted.test(distances[index]) && skip-- == 0) {
                return arrangements.at(index);
            }
        }
        throw new IllegalArgumentException("No position has a wanted distance");
    }

    /** Walks backwards from the target, which matters where turns have no inverses. */
    private void search(Position target) {
        List<int[]> undoings = new ArrayList<>();
        for (Turn turn : turns) {
            undoings.add(turn.inverse().destinations(puzzle.grid().slots()));
        }
        Arrays.fill(distances, UNREACHABLE);
        int[] queue = new int[distances.length];
        int queued = 1;
        queue[0] = arrangements.indexOf(target);
        distances[queue[0]] = 0;
        for (int next = 0; next < queued; ) {
            int levelEnd = queued;
            counts.add(levelEnd - next);
            if (greatest() == horizon) {
                return;
            }
            for (; next < levelEnd; next++) {
                Position position = arrangements.at(queue[next]);
                for (int[] undoing : undoings) {
                    int earlier = arrangements.indexOf(position.moved(undoing));
                    if (distances[earlier] == UNREACHABLE) {
                        distances[earlier] = (short) counts.size();
                        queue[queued++] = earlier;
                    }
                }
            }
        }
    }
}
