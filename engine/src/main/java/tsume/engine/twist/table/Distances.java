package tsume.engine.twist.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import tsume.engine.Rng;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Sampler;
import tsume.engine.twist.model.Turn;

/**
 * How many turns each position of a flat puzzle is from the goal, found by a breadth-first search. It holds only the
 * positions that can be solved, numbered from the goal outwards. Seeds pick by those numbers, so they must never change.
 */
public final class Distances {
    private static final int UNLIMITED = Integer.MAX_VALUE;

    private final Puzzle puzzle;
    private final Metric metric;
    private final int horizon;
    private final List<Turn> turns;
    private final PositionPacking packing;
    private final Numbering numbering;
    /** Each turn's inverse: the search walks backwards, which matters where turns have no inverses. */
    private final int[][] undoings;
    /** The number of the first position at each distance, and then of the first that is farther. */
    private int[] firsts = {0, 1};
    /** The positions on which every turn has been tried. */
    private int expanded;

    private int @Nullable [] alphabetical;

    /** A search that can be run a slice at a time. */
    public static final class Search {
        private final Distances table;
        private final int limit;

        /** It gives up once it has found more than {@code limit} positions. */
        public Search(Puzzle puzzle, Metric metric, int limit) {
            table = new Distances(puzzle, metric, UNLIMITED);
            this.limit = limit;
        }

        /** Tries every turn on up to this many more positions, and returns whether the search is over. */
        public boolean advance(int positions) {
            table.expand(positions, limit);
            return table.isComplete() || table.size() > limit;
        }

        /** Of the longest that the search could take. It ends early if the turns reach few of the arrangements. */
        public int percent() {
            return (int) (50.0 * (table.size() + table.expanded) / Math.min(limit, table.puzzle.arrangements()));
        }

        /** Empty until the search is over, and if it gave up. */
        public Optional<Distances> distances() {
            return table.isComplete() && table.size() <= limit ? Optional.of(table) : Optional.empty();
        }
    }

    public Distances(Puzzle puzzle, Metric metric) {
        this(puzzle, metric, UNLIMITED);
        expand(UNLIMITED, UNLIMITED);
    }

    /** The distances to another position than the goal. */
    public Distances(Puzzle puzzle, Metric metric, Position target) {
        this(puzzle.withGoal(target), metric);
    }

    private Distances(Puzzle puzzle, Metric metric, int horizon) {
        this.puzzle = puzzle;
        this.metric = metric;
        this.horizon = horizon;
        turns = List.copyOf(puzzle.turns(metric));
        packing = new PositionPacking(puzzle.goal());
        numbering = new Numbering(packing.words());
        numbering.add(packing.pack(puzzle.goal()));
        undoings = new int[turns.size()][];
        for (int turn = 0; turn < undoings.length; turn++) {
            undoings[turn] = packing.recipe(turns.get(turn).inverse());
        }
    }

    /** Empty if there are more than {@code limit} positions. */
    public static Optional<Distances> search(Puzzle puzzle, Metric metric, int limit) {
        Search search = new Search(puzzle, metric, limit);
        search.advance(UNLIMITED);
        return search.distances();
    }

    /** Stops at a distance, to list and solve what lies within it. All that is farther counts as one turn beyond. */
    public static Distances upTo(int horizon, Puzzle puzzle, Metric metric) {
        Distances table = new Distances(puzzle, metric, horizon);
        table.expand(UNLIMITED, UNLIMITED);
        return table;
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

    /** The number of positions, the goal included. */
    public int size() {
        return numbering.size();
    }

    /** The number of positions at each distance, from 0. */
    public List<Integer> counts() {
        List<Integer> counts = new ArrayList<>();
        for (int distance = 0; distance <= greatest(); distance++) {
            counts.add(countAt(distance));
        }
        return counts;
    }

    public int countAt(int distance) {
        return firsts[distance + 1] - firsts[distance];
    }

    public int greatest() {
        return firsts.length - 2;
    }

    public boolean canSolve(Position position) {
        return numberOf(position) >= 0;
    }

    /** The distance of a position that {@link #canSolve} accepts. */
    public int of(Position position) {
        int number = numberOf(position);
        if (number < 0 && greatest() < horizon) {
            throw new IllegalArgumentException("No turns solve " + position.pieces());
        }
        return number < 0 ? horizon + 1 : distanceAt(number);
    }

    /** For a position that {@link #canSolve} accepts. */
    public Evaluation evaluate(Position position) {
        return new FewestTurns(this, position);
    }

    /** Every turn that starts a shortest solution. */
    public List<Turn> bestTurns(Position position) {
        return evaluate(position).best();
    }

    /** The shortest solution that takes the first best turn each time. */
    public List<Turn> solve(Position start) {
        return evaluate(start).route();
    }

    /** A position's number, or -1 if no turns solve it. */
    public int numberOf(Position position) {
        return numbering.numberOf(packing.pack(position));
    }

    public Position at(int number) {
        return packing.unpack(numbering.load(number, new int[packing.words()]));
    }

    /** The positions at a distance, in alphabetical order. */
    public List<Position> positionsAt(int distance) {
        List<Position> positions = new ArrayList<>();
        for (int number : numbersAt(distance, Sampler.ALPHABETICAL)) {
            positions.add(at(number));
        }
        return positions;
    }

    /** The cases at a distance, in the puzzle's order, each as its {@link Symmetries#classOf}. */
    public List<List<Position>> casesAt(int distance) {
        return new Cases(
                this, packing, numbering, numbersAt(distance, puzzle.extras().sampler()));
    }

    /** Any position whose distance is wanted, all with equal chance. At least one such distance must occur. */
    public Position draw(IntPredicate wanted, Rng rng) {
        int[] counts = new int[greatest() + 1];
        int total = 0;
        for (int distance = 0; distance < counts.length; distance++) {
            counts[distance] = wanted.test(distance) ? countAt(distance) : 0;
            total += counts[distance];
        }
        if (total == 0) {
            throw new IllegalArgumentException("No position has a wanted distance");
        }
        int skip = rng.below(total);
        return at(puzzle.extras().sampler() == Sampler.OUTWARD ? outward(counts, skip) : alphabetical(counts, skip));
    }

    /** For each turn and each position's number, the number of the position that the turn leads there from. */
    public int[][] predecessors() {
        int[][] predecessors = new int[turns.size()][size()];
        int[] position = new int[packing.words()];
        int[] earlier = new int[position.length];
        for (int number = 0; number < size(); number++) {
            numbering.load(number, position);
            for (int turn = 0; turn < predecessors.length; turn++) {
                predecessors[turn][number] = numbering.numberOf(packing.apply(undoings[turn], position, earlier));
            }
        }
        return predecessors;
    }

    private int outward(int[] counts, int skipped) {
        int distance = 0;
        int skip = skipped;
        while (skip >= counts[distance]) {
            skip -= counts[distance++];
        }
        return firsts[distance] + skip;
    }

    private int alphabetical(int[] counts, int skipped) {
        int[] order = alphabetical == null ? numbering.sorted(range(0, size())) : alphabetical;
        alphabetical = order;
        int place = -1;
        for (int skip = skipped; skip >= 0; ) {
            skip -= counts[distanceAt(order[++place])] > 0 ? 1 : 0;
        }
        return order[place];
    }

    private int[] numbersAt(int distance, Sampler order) {
        int[] numbers = distance < 0 || distance > greatest() ? new int[0] : range(firsts[distance], countAt(distance));
        return order == Sampler.OUTWARD ? numbers : numbering.sorted(numbers);
    }

    private static int[] range(int first, int count) {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = first + i;
        }
        return numbers;
    }

    private int distanceAt(int number) {
        int found = Arrays.binarySearch(firsts, number);
        return found >= 0 ? found : -found - 2;
    }

    private boolean isComplete() {
        return expanded == size() || greatest() == horizon;
    }

    private void expand(int positions, int limit) {
        int[] position = new int[packing.words()];
        int[] earlier = new int[position.length];
        for (int left = positions; left > 0 && !isComplete() && size() <= limit; left--) {
            numbering.load(expanded++, position);
            for (int[] undoing : undoings) {
                numbering.add(packing.apply(undoing, position, earlier));
            }
            if (expanded == firsts[firsts.length - 1] && expanded < size()) {
                firsts = Arrays.copyOf(firsts, firsts.length + 1);
                firsts[firsts.length - 1] = size();
            }
        }
    }
}
