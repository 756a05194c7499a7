package tsume.lab.twist;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.twist.Metric;

/**
 * Any puzzle whose moves permute and twist pieces.
 *
 * @param firstNumber what its author calls the first piece, 0 or 1
 * @param shorthands rotations and aliases: a scramble may use them, but a search does not
 */
public record Definition(
        String name, List<PieceSet> sets, State goal, int firstNumber, List<Move> moves, List<Move> shorthands) {
    public static final int MAX_TURNS = 1000;

    public Definition {
        sets = List.copyOf(sets);
        moves = List.copyOf(moves);
        shorthands = List.copyOf(shorthands);
    }

    /** Whatever counts as one move. A power that is also defined under its own name is listed once. */
    public List<Move> turns(Metric metric) {
        Map<String, Move> turns = new LinkedHashMap<>();
        for (Move move : moves) {
            BigInteger order = move.permutation().order();
            List<Move> powers = new ArrayList<>(List.of(move));
            if (metric == Metric.HALF) {
                int steps = order.min(BigInteger.valueOf(MAX_TURNS + 2)).intValue();
                for (int step = 2; step < steps; step++) {
                    powers.add(move.power(step, steps));
                }
            } else if (metric == Metric.QUARTER && order.compareTo(BigInteger.TWO) > 0) {
                powers.add(new Move(move.name() + "'", move.permutation().inverse()));
            }
            for (Move power : powers) {
                Move namesake = turns.putIfAbsent(power.name(), power);
                if (namesake != null && !namesake.permutation().equals(power.permutation())) {
                    throw new Unusable(Unusable.quote(power.name())
                            + " names both a move and a power of another move; rename the move");
                }
            }
            if (turns.size() > MAX_TURNS) {
                throw new Unusable("the powers of move " + Unusable.quote(move.name()) + " bring the turns past "
                        + MAX_TURNS + "; use --metric quarter");
            }
        }
        return List.copyOf(turns.values());
    }

    public List<Permutation> generators() {
        List<Permutation> generators = new ArrayList<>();
        for (Move move : moves) {
            generators.add(move.permutation());
        }
        return generators;
    }
}
