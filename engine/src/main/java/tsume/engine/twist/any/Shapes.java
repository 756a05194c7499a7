package tsume.engine.twist.any;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import tsume.engine.Rng;
import tsume.engine.twist.model.Illegal;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.solve.SearchTurns;

/**
 * A <i>shape</i> is all that decides which turns are legal: where the pieces lie that some slots forbid. The <i>loops</i>,
 * which lead from the goal's shape back to it, can follow one another freely. So they form a group even where the turns
 * do not. A puzzle without illegal positions has one shape, and its turns are its loops.
 */
final class Shapes {
    /** Over the permutations of all shapes and loops. */
    private static final int MAX_STICKERS = 6_000_000;
    /** What a shape or a loop costs beside its stickers. */
    private static final int OVERHEAD = 32;

    private final Puzzle puzzle;
    private final List<Route> turns = new ArrayList<>();
    /** For each set and piece, a character that it shares with the pieces that the same slots forbid. */
    private final List<Map<Integer, Character>> marks = new ArrayList<>();
    /** A shortest route from the goal to each shape. */
    private final Map<String, Route> routes = new TreeMap<>();

    private final List<Route> loops = new ArrayList<>();

    record Route(List<Turn> turns, Permutation permutation) {
        Route then(Route next) {
            List<Turn> both = new ArrayList<>(turns);
            both.addAll(next.turns);
            return new Route(both, permutation.then(next.permutation));
        }

        Route inverse() {
            List<Turn> back = new ArrayList<>();
            for (int i = turns.size() - 1; i >= 0; i--) {
                back.add(new Turn(turns.get(i).move(), -turns.get(i).signedSteps()));
            }
            return new Route(back, permutation.inverse());
        }
    }

    private Shapes(Puzzle puzzle, Metric metric) {
        this.puzzle = puzzle;
        for (Turn turn : SearchTurns.of(puzzle, metric)) {
            turns.add(new Route(List.of(turn), turn.permutation()));
        }
        for (PieceSet set : puzzle.sets()) {
            marks.add(marksOf(set));
        }
    }

    /** Empty if there are too many, or if illegal positions may keep a turn from being undone. */
    static Optional<Shapes> of(Puzzle puzzle, Metric metric) {
        if (puzzle.hasIllegalPositions() && (metric == Metric.CLOCKWISE || !puzzle.isLegal(puzzle.goal()))) {
            return Optional.empty();
        }
        Shapes shapes = new Shapes(puzzle, metric);
        return shapes.explore() ? Optional.of(shapes) : Optional.empty();
    }

    /** Shortest first. Together they make every loop. */
    List<Route> loops() {
        return loops;
    }

    /** The puzzle that is left within the goal's shape. */
    Puzzle withLoopsAsMoves() {
        if (!puzzle.hasIllegalPositions()) {
            return puzzle;
        }
        List<Move> moves = new ArrayList<>();
        for (Route loop : loops) {
            moves.add(new Move("", loop.permutation()));
        }
        return puzzle.withMoves(moves);
    }

    /** Legal routes to the goal's shape: a shortest one, and one after each turn. There are none from a shape cut off. */
    List<Route> routesHome(Position position) {
        List<Route> starts = new ArrayList<>(List.of(stay()));
        starts.addAll(turns);
        List<Route> found = new ArrayList<>();
        for (Route start : starts) {
            Route out = routes.get(shapeOf(position.after(start.permutation())));
            if (out != null) {
                found.add(start.then(out.inverse()));
            }
        }
        return found;
    }

    /** What takes the goal to a uniformly random shape. */
    Permutation pick(Rng rng) {
        return rng.pick(new ArrayList<>(routes.values())).permutation();
    }

    private boolean explore() {
        List<Route> queue = new ArrayList<>(List.of(stay()));
        routes.put(shapeOf(puzzle.goal()), queue.get(0));
        Set<Permutation> effects = new HashSet<>(List.of(stay().permutation()));
        for (int next = 0; next < queue.size(); next++) {
            Route route = queue.get(next);
            Position position = puzzle.goal().after(route.permutation());
            for (Route turn : turns) {
                Position after = position.after(turn.permutation());
                if (!puzzle.isLegal(after)) {
                    continue;
                }
                Route longer = route.then(turn);
                Route known = routes.putIfAbsent(shapeOf(after), longer);
                if (known == null) {
                    queue.add(longer);
                } else if (effects.add(
                        longer.permutation().then(known.permutation().inverse()))) {
                    loops.add(longer.then(known.inverse()));
                }
            }
            if ((queue.size() + loops.size()) * (position.stickers() + OVERHEAD) > MAX_STICKERS) {
                return false;
            }
        }
        loops.sort((one, other) -> one.turns().size() - other.turns().size());
        return true;
    }

    private Route stay() {
        return new Route(List.of(), Permutation.identity(puzzle.goal().stickers()));
    }

    private String shapeOf(Position position) {
        StringBuilder shape = new StringBuilder();
        for (int i = 0; i < marks.size(); i++) {
            PieceSet set = puzzle.sets().get(i);
            for (int slot = 0; slot < set.size() && !marks.get(i).isEmpty(); slot++) {
                shape.append(marks.get(i).getOrDefault(set.piece(position, slot), '\0'));
            }
        }
        return shape.toString();
    }

    private Map<Integer, Character> marksOf(PieceSet set) {
        Map<Integer, BitSet> forbidden = new TreeMap<>();
        for (Illegal illegal : puzzle.illegal()) {
            if (illegal.set().firstSticker() == set.firstSticker()) {
                forbidden
                        .computeIfAbsent(illegal.piece(), piece -> new BitSet())
                        .set(illegal.slot());
            }
        }
        List<BitSet> all = new ArrayList<>(forbidden.values());
        Map<Integer, Character> found = new HashMap<>();
        forbidden.forEach((piece, slots) -> found.put(piece, (char) (1 + all.indexOf(slots))));
        return found;
    }
}
