package tsume.lab.method;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Symmetries;

/**
 * Finds every method in fixed colours that no other beats on both the count to learn and the mean turns. A method is a path through
 * targets with ever more pieces, and both figures add up along it, so each target keeps only its unbeaten ways in.
 */
public final class MethodSearch {
    /** In look-ups of a position. Utsuro takes about a tenth. */
    private static final double MAX_WORK = 1e9;

    static final int MAX_KINDS = 10;
    private static final int MAX_POSITIONS = 1_000_000;

    /** By symmetry, the positions of one case count once. */
    public record Rules(boolean waypoints, boolean bySymmetry) {}

    /** Its turns are the total over every position. */
    private record Way(
            int toLearn,
            long turns,
            Target target,
            @Nullable Way before) {}

    /** The positions of some of the pieces, and the unbeaten ways to each that is a target. */
    private record Level(Distances table, Map<Integer, List<Way>> ways) {}

    private final Puzzle puzzle;
    private final Metric metric;
    private final Rules rules;
    /** By the bits of the pieces that they look at. */
    private final List<Level> levels = new ArrayList<>();

    private MethodSearch(Puzzle puzzle, Metric metric, Rules rules) {
        this.puzzle = puzzle;
        this.metric = metric;
        this.rules = rules;
    }

    /** Least to learn first. Empty if the search would pass {@link #MAX_WORK}. */
    static Optional<List<List<Target>>> run(Puzzle puzzle, Metric metric, Rules rules) {
        MethodSearch search = new MethodSearch(puzzle, metric, rules);
        return search.layOut() ? Optional.of(search.bestMethods()) : Optional.empty();
    }

    private boolean layOut() {
        String pieces = new Target(puzzle.goal()).pieces();
        if (pieces.length() > MAX_KINDS) {
            return false;
        }
        int all = (1 << pieces.length()) - 1;
        double work = 0;
        for (int bits = 0; bits <= all; bits++) {
            String seen = chosen(pieces, bits);
            Optional<Distances> table =
                    Distances.search(Target.of(puzzle.goal(), seen).asGoalOf(puzzle), metric, MAX_POSITIONS);
            double size = table.map(found -> (double) found.size()).orElse(MAX_WORK);
            double targets = rules.waypoints() && bits != all ? size : 1;
            work += targets
                    * size
                    * ((1 << seen.length()) + puzzle.turns(metric).size());
            if (work > MAX_WORK) {
                return false;
            }
            levels.add(new Level(table.orElseThrow(), new ConcurrentHashMap<>()));
        }
        return true;
    }

    static String chosen(String pieces, int bits) {
        return IntStream.range(0, pieces.length())
                .filter(piece -> (bits >> piece & 1) != 0)
                .mapToObj(piece -> pieces.substring(piece, piece + 1))
                .collect(Collectors.joining());
    }

    private List<List<Target>> bestMethods() {
        levels.get(0).ways().put(0, List.of(new Way(0, 0, Target.of(puzzle.goal(), ""), null)));
        for (int bits = 1; bits < levels.size(); bits++) {
            Level level = levels.get(bits);
            Entrance entrance = new Entrance(bits);
            // Position 0 is the one with every piece at home.
            int targets = rules.waypoints() && bits < levels.size() - 1
                    ? level.table().size()
                    : 1;
            IntStream.range(0, targets)
                    .parallel()
                    .forEach(target -> level.ways().put(target, entrance.waysTo(target)));
        }
        return levels.get(levels.size() - 1).ways().getOrDefault(0, List.of()).stream()
                .map(MethodSearch::targetsAlong)
                .toList();
    }

    private static List<Target> targetsAlong(Way last) {
        List<Target> targets = new ArrayList<>();
        for (Way way = last; way.before() != null; way = way.before()) {
            targets.add(0, way.target());
        }
        return targets;
    }

    /** Prices the stages that end on one level, from each level with fewer pieces. */
    private final class Entrance {
        private final Distances table;
        private final int[][] predecessors;
        private final List<Position> positions;
        private final List<Level> earlier = new ArrayList<>();
        /** For each earlier level, its numbers for this one's positions. */
        private final List<int[]> projections = new ArrayList<>();

        Entrance(int bits) {
            table = levels.get(bits).table();
            predecessors = table.predecessors();
            positions = IntStream.range(0, table.size()).mapToObj(table::at).toList();
            for (int fewer = 0; fewer < bits; fewer++) {
                if ((fewer & bits) == fewer) {
                    Distances smaller = levels.get(fewer).table();
                    String pieces = new Target(smaller.puzzle().goal()).pieces();
                    earlier.add(levels.get(fewer));
                    projections.add(positions.stream()
                            .mapToInt(position ->
                                    smaller.numberOf(Target.of(position, pieces).position()))
                            .toArray());
                }
            }
        }

        List<Way> waysTo(int number) {
            Target target = new Target(positions.get(number));
            int[] distances = distancesTo(number);
            int[] cases = casesFor(target);
            NavigableMap<Integer, Way> unbeaten = new TreeMap<>();
            for (int i = 0; i < earlier.size(); i++) {
                int[] from = projections.get(i);
                int[] toLearn = new int[earlier.get(i).table().size()];
                long[] turns = new long[toLearn.length];
                for (int position = 0; position < from.length; position++) {
                    turns[from[position]] += distances[position];
                    toLearn[from[position]] += position != number && isFirstOfCase(position, cases, from) ? 1 : 0;
                }
                long weight = (long) levels.get(levels.size() - 1).table().size() * toLearn.length / from.length;
                for (int start = 0; start < toLearn.length; start++) {
                    for (Way way : earlier.get(i).ways().getOrDefault(start, List.of())) {
                        offer(
                                unbeaten,
                                new Way(
                                        way.toLearn() + toLearn[start],
                                        way.turns() + weight * turns[start],
                                        target,
                                        way));
                    }
                }
            }
            return List.copyOf(unbeaten.values());
        }

        private int[] distancesTo(int target) {
            int[] distances = new int[table.size()];
            Arrays.fill(distances, -1);
            distances[target] = 0;
            int[] queue = new int[distances.length];
            queue[0] = target;
            for (int next = 0, queued = 1; next < queued; next++) {
                for (int[] before : predecessors) {
                    if (distances[before[queue[next]]] < 0) {
                        distances[before[queue[next]]] = distances[queue[next]] + 1;
                        queue[queued++] = before[queue[next]];
                    }
                }
            }
            return distances;
        }

        /** Links each position to the one before it of the same case, or to -1. */
        private int[] casesFor(Target target) {
            int[] previous = new int[table.size()];
            Arrays.fill(previous, -1);
            Symmetries symmetries = new Symmetries(target.asGoalOf(puzzle), metric);
            if (rules.bySymmetry() && movesASlot(symmetries, target.position())) {
                for (int position = 0; position < previous.length; position++) {
                    List<Position> members = symmetries.classOf(positions.get(position));
                    for (int i = 0; members.size() > 1 && i < members.size(); i++) {
                        int member = table.numberOf(members.get(i));
                        previous[position] = Math.max(previous[position], member < position ? member : -1);
                    }
                }
            }
            return previous;
        }
    }

    /** Most targets have no symmetry, and a look at each slot spares them a look at each position. */
    static boolean movesASlot(Symmetries symmetries, Position goal) {
        String kinds =
                goal.pieces().chars().distinct().mapToObj(Character::toString).collect(Collectors.joining());
        return kinds.length() > 1
                && IntStream.range(0, goal.pieces().length()).anyMatch(slot -> {
                    StringBuilder marked = new StringBuilder(
                            kinds.substring(0, 1).repeat(goal.pieces().length()));
                    marked.setCharAt(slot, kinds.charAt(1));
                    return symmetries.classOf(new Position(marked.toString())).size() > 1;
                });
    }

    private static boolean isFirstOfCase(int position, int[] previous, int[] from) {
        for (int other = previous[position]; other >= 0; other = previous[other]) {
            if (from[other] == from[position]) {
                return false;
            }
        }
        return true;
    }

    private static void offer(NavigableMap<Integer, Way> unbeaten, Way way) {
        Map.Entry<Integer, Way> rival = unbeaten.floorEntry(way.toLearn());
        if (rival == null || rival.getValue().turns() > way.turns()) {
            unbeaten.tailMap(way.toLearn(), true).values().removeIf(other -> other.turns() >= way.turns());
            unbeaten.put(way.toLearn(), way);
        }
    }
}
