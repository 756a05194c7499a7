package tsume.lab.method;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tsume.engine.twist.method.Method;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.table.Symmetries;

/** A method with its figures. */
public record TradeOff(Method method, int cases, int positions, Method.Price price) {
    /** In positions replayed. */
    private static final double MAX_REPLAYS = 1e7;

    public static TradeOff of(Method method) {
        return new TradeOff(method, method.cases(), method.positions(), method.price());
    }

    /**
     * The methods that no other beats on both counts, least to learn first. Empty if the puzzle is too large.
     *
     * @param anyColour whether to try every order of stages in any colour too
     */
    public static Optional<List<TradeOff>> search(
            Puzzle puzzle, Metric metric, MethodSearch.Rules rules, boolean anyColour) {
        Symmetries symmetries = new Symmetries(puzzle, metric);
        List<List<Target>> orders = new ArrayList<>();
        if (anyColour
                && Method.allowsAnyColour(puzzle)
                && MethodSearch.movesASlot(symmetries, puzzle.goal())
                && !addOrders(puzzle, symmetries, List.of(), orders)) {
            return Optional.empty();
        }
        return MethodSearch.run(puzzle, metric, rules).map(fixed -> {
            Stream<Method> methods = Stream.concat(
                    fixed.parallelStream().map(targets -> new Method(puzzle, metric, targets, false)),
                    orders.parallelStream().map(targets -> new Method(puzzle, metric, targets, true)));
            return unbeaten(methods.map(TradeOff::of).toList(), rules.bySymmetry());
        });
    }

    public int toLearn(boolean bySymmetry) {
        return bySymmetry ? cases : positions;
    }

    private static List<TradeOff> unbeaten(List<TradeOff> all, boolean bySymmetry) {
        List<TradeOff> unbeaten = new ArrayList<>();
        all.stream()
                .sorted(Comparator.comparingInt((TradeOff one) -> one.toLearn(bySymmetry))
                        .thenComparingDouble(one -> one.price.mean()))
                .forEachOrdered(one -> {
                    if (unbeaten.isEmpty()
                            || one.price.mean()
                                    < unbeaten.get(unbeaten.size() - 1).price.mean()) {
                        unbeaten.add(one);
                    }
                });
        return unbeaten;
    }

    /** Adds every way of going on from these stages, and returns false once there are too many. */
    private static boolean addOrders(
            Puzzle puzzle, Symmetries symmetries, List<Target> begun, List<List<Target>> orders) {
        Target reached = begun.isEmpty() ? Target.of(puzzle.goal(), "") : begun.get(begun.size() - 1);
        String left = new Target(puzzle.goal()).piecesBeyond(reached);
        if (left.isEmpty()) {
            orders.add(begun);
            return orders.size() * puzzle.arrangements() <= MAX_REPLAYS;
        }
        boolean room = left.length() <= MethodSearch.MAX_KINDS;
        for (int bits = 1; room && bits < 1 << left.length(); bits++) {
            Target next = Target.of(puzzle.goal(), reached.pieces() + MethodSearch.chosen(left, bits));
            // In any colour, a method that starts with a turned copy of a stage is the same method.
            if (!begun.isEmpty() || symmetries.representative(next.position()).equals(next.position())) {
                room = addOrders(
                        puzzle,
                        symmetries,
                        Stream.concat(begun.stream(), Stream.of(next)).toList(),
                        orders);
            }
        }
        return room;
    }
}
