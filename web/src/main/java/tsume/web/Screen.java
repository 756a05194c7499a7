package tsume.web;

import java.util.function.Supplier;
import tsume.engine.BadInput;
import tsume.engine.Params;

/** The Java side of a page: it takes a command and describes what to draw. */
public interface Screen {
    /** Throws {@link tsume.engine.BadInput} for a parameter that the user got wrong. */
    Json handle(String command, Params params);

    /** Wraps a command's answer as either a {@code view} or a {@code problem}. */
    static Json reply(Supplier<Json> command) {
        try {
            return new Json().put("view", command.get());
        } catch (BadInput bad) {
            return new Json()
                    .put("problem", new Json().put("key", bad.problem()).put("details", bad.details()));
        }
    }

    static IllegalStateException unknown(String name) {
        return new IllegalStateException("Unknown screen or command: " + name);
    }
}
