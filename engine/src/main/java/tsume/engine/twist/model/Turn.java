package tsume.engine.twist.model;

import tsume.engine.Text;

/** Some steps of a move, which a metric counts as one. Negative steps go anticlockwise. */
public record Turn(Move move, int signedSteps) {
    /** Sets a count apart from a name that ends in a digit. */
    public static final String POWER = "^";

    /** From 1 to one less than the move's order, taken the shorter way round. */
    public static Turn clockwise(Move move, int steps, int order) {
        return new Turn(move, steps == 1 || 2 * steps <= order ? steps : steps - order);
    }

    public Turn inverse() {
        return 2 * signedSteps == move.order() ? this : new Turn(move, -signedSteps);
    }

    /** The same turn, taken the shorter way round. It has no steps if it does nothing. */
    public Turn reduced() {
        int order = move.order();
        return order == Permutation.MAX_ORDER ? this : clockwise(move, Math.floorMod(signedSteps, order), order);
    }

    public Permutation permutation() {
        return move.permutation().power(signedSteps);
    }

    /** {@code NW}, {@code NW'} or {@code NW2}, and {@code R1^2} for two steps of {@code R1}. */
    @Override
    public String toString() {
        if (move.standsFor().isPresent()) {
            Turn step = move.standsFor().get();
            return new Turn(step.move, step.signedSteps * signedSteps).reduced().toString();
        }
        String name = move.name();
        int count = Math.abs(signedSteps);
        String mark = Text.digits(name.substring(name.length() - 1)) < 0 ? "" : POWER;
        return name + (count == 1 ? "" : mark + count) + (signedSteps < 0 ? "'" : "");
    }
}
