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
        /** The lines, as one list. */
        COMMENTS,
        /** The text. */
        CODE,
        /** Its first line. */
        TABLE,
        /** The line. */
        HEADER,
        /** The line. */
        LABELS,
        /** No details. */
        WHOLE_ROWS,
        /** One that was not written plainly, then its value. */
        NUMBER,
        /** The name. */
        TILE,
        /** The names, as one list. */
        ABSENT_FACES,
        /** The line, its key, its value, then the option's. */
        OVERRIDDEN,
        /** The line, then its key. */
        UNUSED_SETTING,
        /** The line. */
        GOAL_GAP,
        /** The line. */
        BLANK_ROW,
        /** No details. */
        BLANK_COLUMN,
        /** No details. */
        EMPTY_COLUMN,
        /** The word, then the move. */
        MOVE,
        /** The number of notes past the most that are kept. */
        MORE
    }

    public Note {
        details = List.copyOf(details);
    }
}
