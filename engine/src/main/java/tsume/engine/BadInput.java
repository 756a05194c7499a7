package tsume.engine;

import java.util.ArrayList;
import java.util.List;

/** Input that the engine refuses: which problem it has, and the values that a message should name. */
public final class BadInput extends IllegalArgumentException {
    private static final int LONGEST_QUOTE = 60;

    private final Problem problem;
    private final List<String> details;
    private final int line;

    public BadInput(Problem problem, Object... details) {
        this(problem, quotable(details), 0);
    }

    private BadInput(Problem problem, List<String> details, int line) {
        this.problem = problem;
        this.details = details;
        this.line = line;
    }

    /** Names every choice, however long that makes the list. */
    static BadInput ofChoice(String text, List<String> choices) {
        return new BadInput(Problem.BAD_CHOICE, List.of(quotable(text).get(0), Text.join(", ", choices)), 0);
    }

    /** The same fault, in a value that was read from this line of a file. */
    public BadInput onLine(int number) {
        return new BadInput(problem, details, number);
    }

    /** That of {@link #onLine}, or 0. */
    public int line() {
        return line;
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
