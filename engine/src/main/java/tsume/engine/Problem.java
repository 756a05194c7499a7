package tsume.engine;

/** What can be wrong with input. Each front end words these; the comments list the details that come with each. */
public enum Problem {
    /** The number of characters, then the most allowed. */
    TOO_LONG,
    /** The most allowed. */
    TOO_MANY_LINES,
    /** The number in a list, then the most allowed. */
    TOO_MANY_ITEMS,
    /** The line that holds a control character. */
    NOT_TEXT,
    /** The line. */
    OPEN_QUOTE,
    /** The line, then the most allowed. */
    TOO_MANY_FIELDS,
    /** The text. */
    BAD_SIZE,
    /** The size, then the largest allowed. */
    SIZE_OUT_OF_RANGE,
    /** The size. */
    ODD_SIZE,
    /** The number of places. */
    ODD_LAYOUT,
    /** The number asked for, the number of places, then the most allowed. */
    TOO_MANY_KINDS,
    /** A place that is left without a partner. */
    NO_DEAL,
    /** The slide that was asked for beside gravity. */
    TWO_SLIDES,
    /** The row, then the greatest width. */
    BAD_LAYOUT_CODE,
    /** No details. */
    BAD_NAMES,
    /** No details. */
    DAMAGED_RACE,
    /** The cell. */
    WALL_CELL,
    /** No details. */
    EMPTY_BOARD,
    /** The line, the row, its text, its number of cells, then that of the other rows. */
    RAGGED_ROW,
    /** The line, then its text. */
    TITLE_OR_ROW,
    /** The line, then the cell's text. */
    NAME_OR_NOTE,
    /** The first line that has one. */
    ROW_NUMBERS,
    /** The line. */
    BRACKETS,
    /** The line, then the text. */
    BLANK_MARK,
    /** The line, then its text. */
    MIXED_SEPARATORS,
    /** The line, the name, then the greatest length. */
    LONG_NAME,
    /** The name. */
    TWO_MEANINGS,
    /** The text. */
    LONE_FACE,
    /** The line, then its text. */
    LEVEL_LINE,
    /** The line, then its key. */
    LEVEL_VALUE,
    /** The line, then its key. */
    LEVEL_REPEAT,
    /** No details. */
    NO_SEED,
    /** The text. */
    BAD_RANGE,
    /** The boards tried, then the nearest share of random wins, in percent. */
    DIFFICULTY_UNMET,
    /** As for the one before. */
    NO_SINGLE_FIRST_MOVE,
    /** The boards tried. */
    NO_SOLVABLE_BOARD,
    /** The text. */
    BAD_CELL,
    /** The cell, then the board's last cell. */
    CELL_OFF_BOARD,
    /** The cell. */
    EMPTY_CELL,
    /** The cell. */
    SAME_CELL,
    /** No details. */
    NOT_A_PICTURE,
    /** The size in pixels, then the most megapixels allowed. */
    PICTURE_TOO_LARGE,
    /** No details. */
    NO_BOARD_IN_PICTURE,
    /** The text. */
    BAD_BOX,
    /** The box, then the picture's size. */
    BOX_OFF_PICTURE,
    /** The text. */
    BAD_DATE,
    /** The text. */
    BAD_SEED,
    /** The text, then the choices. */
    BAD_CHOICE,
    /** The text, the least allowed, then the most. */
    BAD_NUMBER,
    /** The text. */
    BAD_MOVE,
    /** The word, then one of the puzzle's moves. */
    UNKNOWN_TURN,
    /** The word, then two readings. */
    AMBIGUOUS_TURNS,
    /** The line's text. */
    UNMATCHED_BRACKET,
    /** The most turns allowed, then the most levels. */
    GROUPS_TOO_LARGE,
    /** No details. */
    DEFINITION_NO_GOAL,
    /** No details. */
    DEFINITION_NO_RING,
    /** The line, then its text. */
    DEFINITION_LINE,
    /** The line, then the keyword, cell or turn that it repeats. */
    DEFINITION_REPEAT,
    /** The line, the name, then the greatest length. */
    DEFINITION_NAME,
    /** The line, then the most rings allowed. */
    DEFINITION_RINGS,
    /** The line, its keyword, then an example. */
    DEFINITION_OPTION,
    /** No details. */
    DEFINITION_SPACING,
    /** The move's name. */
    DEFINITION_DISC,
    /** The most arrangements allowed. */
    COURSE_UNSUITED,
    /** The most different turns allowed. */
    TOO_MANY_BUTTONS,
    /** No details. */
    NEEDS_TABLE,
    /** No details. */
    NOT_A_SOLUTION,
    /** The line, its number of cells, then the first row's. */
    GOAL_ROW,
    /** The line, then the longest side allowed. */
    GOAL_SIZE,
    /** The line, the text, then the goal's last cell. */
    RING_CELL,
    /** The line, then the ring's name. */
    RING_LENGTH,
    /** The line, then the move's name. */
    RING_GROUPS,
    /** The line, the move's name, then the most steps allowed. */
    RING_ORDER,
    /** The turn. */
    TURN_NAMED_TWICE,
    /** The move's name, then the most turns allowed. */
    TOO_MANY_TURNS,
    /** The puzzle's name. */
    TOO_LARGE_TO_SCRAMBLE,
    /** The puzzle's name. */
    ONE_WAY_TO_SCRAMBLE,
    /** The text, its number of cells, the number with corners, then the number without. */
    POSITION_LENGTH,
    /** The text, the character, then the allowed characters. */
    POSITION_SYMBOL,
    /** The text, then an example that shows where the unused cells are. */
    POSITION_CORNER,
    /** The text, then an example that shows where the rows end. */
    POSITION_ROWS,
    /** The text. */
    POSITION_UNPLACED,
    /** The position. */
    POSITION_UNSOLVABLE,
    /** The text, the piece, how many there are, then how many there should be. */
    POSITION_PIECES
}
