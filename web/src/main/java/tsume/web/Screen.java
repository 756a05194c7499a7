package tsume.web;

import tsume.engine.BadInput;
import tsume.engine.Params;

/** Serves a page's commands as JSON. The build writes one for each class marked {@link tsume.codegen.Commands}. */
public interface Screen {
    /** Throws {@link BadInput} for a parameter that the user got wrong. */
    Json handle(String command, Params params);

    /** Wraps a command's answer as either a {@code view} or a {@code problem}. */
    default Json reply(String command, Params params) {
        try {
            return new Json().put("view", handle(command, params));
        } catch (BadInput bad) {
            return new Json().put("problem", ProblemViewJson.of(new ProblemView(bad.problem(), bad.details())));
        }
    }

    static IllegalStateException unknown(String name) {
        return new IllegalStateException("Unknown screen or command: " + name);
    }
}
