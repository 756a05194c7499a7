package tsume.engine;

import java.util.List;

/** What a reader left out of a text, or how it read a part that could mean something else. */
public record Note(Kind kind, List<String> details) {
    /** Each front end words these; the comments list the details that come with each. */
    public enum Kind {
        /** The line, then its text. */
        TITLE,
        /** The line, then the comment. */
        COMMENT,
        /** The number of notes past the most that are kept. */
        MORE
    }

    public Note {
        details = List.copyOf(details);
    }
}
