package tsume.web;

import tsume.engine.Params;

/** The Java side of a page: it takes a command and describes what to draw. */
public interface Screen {
    /** Throws {@link tsume.engine.BadInput} for a parameter that the user got wrong. */
    Json handle(String command, Params params);

    static IllegalStateException unknown(String name) {
        return new IllegalStateException("Unknown screen or command: " + name);
    }
}
