package tsume.lab.twist;

import tsume.engine.BadInput;

/** A definition, position or request that cannot be worked with. Only the command line meets these. */
public final class Unusable extends IllegalArgumentException {
    private final String reason;

    /** The reason names the value and the mend. */
    public Unusable(String reason) {
        super(reason);
        this.reason = reason;
    }

    public static String quote(String text) {
        return "'" + BadInput.shortened(text) + "'";
    }

    public String reason() {
        return reason;
    }
}
