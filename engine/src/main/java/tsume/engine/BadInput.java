package tsume.engine;

import java.util.ArrayList;
import java.util.List;

/** Input that the engine refuses: which problem it has, and the values that a message should name. */
public final class BadInput extends IllegalArgumentException {
    private static final int LONGEST_QUOTE = 60;

    private final Problem problem;
    private final List<String> details;

    public BadInput(Problem problem, Object... details) {
        this.problem = problem;
        this.details = quotable(details);
    }

    /** Each as one short line. */
    public static List<String> quotable(Object... details) {
        List<String> texts = new ArrayList<>();
        for (Object detail : details) {
            texts.add(shortened(Text.join(" ", Text.split(detail.toString(), "\n\r\t"))));
        }
        return texts;
    }

    /** Short enough to quote in a message. */
    public static String shortened(String text) {
        if (text.length() <= LONGEST_QUOTE) {
            return text;
        }
        return text.substring(0, LONGEST_QUOTE - (Character.isLowSurrogate(text.charAt(LONGEST_QUOTE)) ? 1 : 0)) + "…";
    }

    public Problem problem() {
        return problem;
    }

    public List<String> details() {
        return List.copyOf(details);
    }

    @Override
    public String getMessage() {
        return problem + " " + details;
    }
}
