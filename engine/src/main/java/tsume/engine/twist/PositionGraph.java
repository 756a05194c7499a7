package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The positions from which a puzzle's goal can be reached, numbered from the goal outwards. {@link Distances} needs room
 * for every arrangement of the pieces; this needs it only for those that occur, and so can find out how many do. Seeds
 * pick positions by their numbers, so the order must never change.
 */
public final class PositionGraph {
    private final Puzzle puzzle;
    private final List<Turn> turns;
    private final Packing packing;
    private final Numbering numbering;
    /** The recipe of each turn's inverse: the search walks backwards, which matters where turns have no inverses. */
    private final int[][] undoings;
    /** The number of the first position at each distance, and last the number of positions. */
    private final List<Integer> firsts = new ArrayList<>(List.of(0));

    /** A search that can be run a little at a time. */
    public static final class Search {
        private final PositionGraph graph;
        private final int limit;
        private int expanded;
        private int levelEnd = 1;

        /** It gives up once it has found more than {@code limit} positions. */
        public Search(Puzzle puzzle, Metric metric, int limit) {
            graph = new PositionGraph(puzzle, metric);
            this.limit = limit;
        }

        /** Tries every turn on up to this many more positions, and returns whether the search is over. */
        public boolean advance(int positions) {
            int[] position = new int[graph.packing.words()];
            int[] earlier = new int[position.length];
            for (int left = positions; left > 0 && !isOver(); left--) {
                graph.numbering.load(expanded, position);
                for (int[] undoing : graph.undoings) {
                    graph.numbering.add(graph.packing.apply(undoing, position, earlier));
                }
                if (++expanded == levelEnd) {
                    graph.firsts.add(levelEnd);
                    levelEnd = graph.size();
                }
            }
            return isOver();
        }

        /** Of the longest that the search could take. It ends early if the turns reach few of the arrangements. */
        public int percent() {
            return (int) (50.0 * (graph.size() + expanded) / Math.min(limit, graph.puzzle.arrangements()));
        }

        /** Empty until the search is over, and if it gave up. */
        public Optional<PositionGraph> graph() {
            return expanded == graph.size() && expanded <= limit ? Optional.of(graph) : Optional.empty();
        }

        private boolean isOver() {
            return expanded == graph.size() || graph.size() > limit;
        }
    }

    private PositionGraph(Puzzle puzzle, Metric metric) {
        this.puzzle = puzzle;
        turns = List.copyOf(puzzle.turns(metric));
        packing = new Packing(puzzle.goal());
        numbering = new Numbering(packing.words());
        numbering.add(packing.pack(puzzle.goal()));
        undoings = new int[turns.size()][];
        for (int turn = 0; turn < undoings.length; turn++) {
            undoings[turn] = packing.recipe(turns.get(turn).inverse());
        }
    }

    /** Empty if there are more than {@code limit} positions. */
    public static Optional<PositionGraph> search(Puzzle puzzle, Metric metric, int limit) {
        Search search = new Search(puzzle, metric, limit);
        search.advance(Integer.MAX_VALUE);
        return search.graph();
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public List<Turn> turns() {
        return turns;
    }

    public int size() {
        return numbering.size();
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
        return numbering.numberOf(packing.pack(position));
    }

    public Position at(int number) {
        return packing.unpack(numbering.load(number, new int[packing.words()]));
    }

    /** For a position that has a number. */
    public Guide guide(Position position) {
        return new FewestTurns(this::distanceOf, turns, position);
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

    private int distanceOf(Position position) {
        int number = numberOf(position);
        int distance = 0;
        while (firstAt(distance + 1) <= number) {
            distance++;
        }
        return distance;
    }
}
