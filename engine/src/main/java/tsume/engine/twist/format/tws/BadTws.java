package tsume.engine.twist.format.tws;

import java.util.List;
import tsume.engine.BadInput;

/** Text in the {@code .tws} format that cannot be read. The site never meets it, so only English words it. */
public final class BadTws extends IllegalArgumentException {
    private final int line;
    private final TwsProblem problem;
    private final List<String> details;

    BadTws(int line, TwsProblem problem, Object... details) {
        this.line = line;
        this.problem = problem;
        this.details = BadInput.quotable(details);
    }

    /** 0 where no line is at fault, or the text came from the command line. */
    public int line() {
        return line;
    }

    public TwsProblem problem() {
        return problem;
    }

    public List<String> details() {
        return List.copyOf(details);
    }

    @Override
    public String getMessage() {
        return line + " " + problem + " " + details;
    }
}
