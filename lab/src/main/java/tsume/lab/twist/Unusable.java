package tsume.lab.twist;

/** A definition, position or request that cannot be worked with. Only the command line meets these. */
public final class Unusable extends IllegalArgumentException {
    private static final int LONGEST_QUOTE = 60;

    private final String reason;

    /** The reason names the value and the mend. */
    public Unusable(String reason) {
        super(reason);
        this.reason = reason;
    }

    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text) + "'";
    }

    public String reason() {
        return reason;
    }
}
