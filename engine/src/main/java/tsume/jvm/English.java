package tsume.jvm;

import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;

/** Puts bad input into one line: what is wrong with which value, then how to mend it. A note is one line too. */
public final class English {
    private English() {}

    public static String of(BadInput bad) {
        return (bad.line() == 0 ? "" : "line " + bad.line() + ": ")
                + template(bad.problem()).formatted(bad.details().toArray());
    }

    public static List<String> of(Notes notes) {
        return notes.all().stream()
                .map(note -> template(note.kind()).formatted(note.details().toArray()))
                .toList();
    }

    private static String template(Note.Kind kind) {
        return switch (kind) {
            case TITLE -> "line %s, '%s', was skipped as a title";
            case COMMENT -> "line %s: '%s' was skipped as a comment";
            case COMMENTS -> "comments were skipped (line %s)";
            case CODE -> "only the rows in brackets were read, and '%s' was skipped";
            case TABLE -> "line %s starts a table, whose bars and rules were skipped";
            case HEADER -> "line %s was skipped as the columns' labels";
            case LABELS -> "line %s and the first column were skipped as labels";
            case WHOLE_ROWS -> "each field was read as a whole row, and not as one cell";
            case NUMBER -> "numbers were read by value, so '%s' is %s, and 0 is an empty cell";
            case TILE ->
                "'%s' was read as a tile; if it marks an empty cell, write '.' there, and if a wall, name it with --wall";
            case ABSENT_FACES -> "no tile on the board is named %s, though 'same' lists it";
            case OVERRIDDEN -> "line %1$s says '%2$s: %3$s', but the option for %2$s is %4$s, which was used";
            case UNUSED_SETTING ->
                "line %s: '%s' was skipped, since a board is not dealt; write 'layout:' above rows that are to be dealt onto";
            case GOAL_GAP -> "line %s, an empty row above the goal, was skipped; write '.' in it to keep it";
            case BLANK_ROW -> "line %s was read as a row of blanks";
            case BLANK_COLUMN -> "the empty columns inside the goal were read as blanks";
            case EMPTY_COLUMN -> "the empty columns inside the goal were skipped; write '.' in one to keep it";
            case MOVE -> "the puzzle has no move '%s', so it was read as '%s'";
            case MORE -> "further notes like these: %s";
        };
    }

    private static String template(Problem problem) {
        return switch (problem) {
            case TOO_LONG -> "the text has %s characters; shorten it to %s";
            case TOO_MANY_LINES -> "the text has too many lines; split it into parts of at most %s";
            case TOO_MANY_ITEMS -> "a list has %s items; keep to %s";
            case NOT_TEXT -> "line %s holds a control character; save the file as plain text or CSV, in UTF-8";
            case OPEN_QUOTE -> "line %s opens a quote and does not close it; close it on the same line";
            case TOO_MANY_FIELDS -> "line %s has too many fields; keep to %s";
            case BAD_SIZE -> "'%s' is not a board size; use easy, normal, hard or WIDTHxHEIGHT, such as 18x8";
            case SIZE_OUT_OF_RANGE -> "a board of %s is out of range; use a size from 1x1 to %s";
            case ODD_SIZE -> "a board of %s has an odd number of cells; make the width or the height even";
            case ODD_LAYOUT -> "the layout has %s places, an odd number; add one or take one away";
            case TOO_MANY_KINDS -> "%s kinds do not fit %s places in pairs; ask for at most %s";
            case NO_DEAL -> "no deal can be cleared, because the walls leave %s without a partner; move a wall";
            case TWO_SLIDES -> "gravity is the slide 'down', so it cannot go with '%s'; keep one of them";
            case BAD_LAYOUT_CODE ->
                "row %s of the link's layout cannot be read; write equal rows of up to %s cells, such as 3o.x2o";
            case BAD_NAMES -> "the link's tile names are damaged; ask for the link again";
            case DAMAGED_RACE -> "the race link is damaged or cut short; ask for the whole link again";
            case WALL_CELL -> "%s is a wall; choose a cell that holds a tile";
            case EMPTY_BOARD -> "the board is empty; write one row a line, such as A.B.A";
            case RAGGED_ROW ->
                "line %s: row %s, '%s', has a length of %s and the others of %s; make them equal, with '.' for an empty cell and '# ' before a title";
            case TITLE_OR_ROW ->
                "line %s, '%s', could be a title or a row; put '# ' before a title, or join a row to the next with '/'";
            case BRACKETS ->
                "line %s: the brackets do not hold one list of rows; write it as in [[1,2],[2,1]], with nothing between the rows";
            case BLANK_MARK ->
                "line %s: '%s' looks like an empty cell, so it cannot name a tile; write '.' or 0 for an empty cell, or name it with --empty or --wall";
            case MIXED_SEPARATORS ->
                "line %s, '%s', mixes separators; use one kind between cells, '/' or a new line between rows, and no decimal commas";
            case ROW_NUMBERS ->
                "from line %s the first column counts up, so it could be row numbers or tiles; remove the numbers, or put the column letters A B C above the tiles";
            case NAME_OR_NOTE ->
                "line %s: '%s' has no twin, so it could be a tile with a note after it; put '# ' before a note, or mend the name";
            case LONG_NAME -> "line %s: '%s' is too long for a tile's name; keep to %s characters";
            case TWO_MEANINGS -> "'%s' is given two meanings; make it one of a wall, an empty cell or a tile";
            case LONE_FACE -> "'%s' is not a group of faces that match; name two or more, such as A,B";
            case LEVEL_LINE ->
                "line %s, '%s', is not a setting; use level, bends, border, slide, wall, empty, same, kinds, dealer, seed, layout or board, as in 'slide: left', or put '# ' before a note";
            case LEVEL_VALUE -> "line %s: '%s' has no value; write one after the colon, or remove the line";
            case LEVEL_REPEAT ->
                "line %s: the level already has what '%s' gives; keep one, or start the next level with a line 'level:'";
            case NO_SEED ->
                "the level is a layout with no seed, so it has no one board; add a line such as 'seed: 7', or deal it first";
            case BAD_RANGE -> "'%s' is not a range of shares; write the smaller first, as in 0.1-0.3 or 10-30%%";
            case DIFFICULTY_UNMET ->
                "none of %s boards was within the range, and random play cleared the nearest about %s%% of the time; widen the range, or change the layout, the kinds or the rules";
            case NO_SINGLE_FIRST_MOVE ->
                "none of %s boards had a single winning first move and was within the range (the nearest share of random wins was about %s%%); widen the range, or try another size, more kinds or a slide";
            case NO_SOLVABLE_BOARD ->
                "none of %s boards could be shown to be solvable; use the spread dealer, allow more time, or change the layout or the rules";
            case BAD_CELL -> "'%s' is not a cell; write the column's letters, then the row's number, such as B3";
            case CELL_OFF_BOARD -> "%s is off the board; choose a cell from A1 to %s";
            case EMPTY_CELL -> "%s is empty; choose a cell that holds a tile";
            case SAME_CELL -> "%s is given twice; choose two different cells";
            case NOT_A_PICTURE -> "the file is not an image, or is damaged; save the screenshot as PNG or JPEG";
            case PICTURE_TOO_LARGE -> "the image has %s pixels; crop or shrink it to %s megapixels";
            case NO_BOARD_IN_PICTURE -> "no board was found in the image; say where it is with --box and --board";
            case BAD_BOX -> "'%s' is not a box; write LEFT,TOP,RIGHT,BOTTOM in pixels, such as 40,80,760,500";
            case BOX_OFF_PICTURE -> "the box %s reaches outside the image; keep it within %s pixels";
            case BAD_DATE -> "'%s' is not a date; write YYYY-MM-DD, such as 2026-12-25";
            case BAD_SEED -> "'%s' is not a seed; use a whole number of up to 18 digits, such as 7";
            case BAD_CHOICE -> "'%s' is not known; use one of %s";
            case BAD_NUMBER -> "'%s' is not allowed; use a whole number from %s to %s";
            case BAD_MOVE -> "'%s' is not a legal move; name two equal tiles that link, such as A1-D1";
            case UNKNOWN_TURN -> "'%s' is not a move of this puzzle; use its moves, such as '%s'";
            case AMBIGUOUS_TURNS -> "\"%s\" could be \"%s\" or \"%s\"; write the one that you mean";
            case UNMATCHED_BRACKET -> "a bracket in '%s' has no partner; close each group, as in (R U)3";
            case GROUPS_TOO_LARGE -> "the groups are too long or too deep; keep to %s turns in all, and %s levels";
            case DEFINITION_NO_GOAL ->
                "the definition has no goal; write a line 'goal:' and draw the solved puzzle under it";
            case DEFINITION_NO_RING -> "the definition has no move; add a line such as 'A: A1 B1 B2 A2'";
            case DEFINITION_LINE ->
                "line %s, '%s', is neither a row of the goal nor a move; write a move as 'A: A1 B1 B2 A2', or put '#' before a note";
            case DEFINITION_REPEAT -> "line %s gives '%s' a second time; remove or rename one";
            case DEFINITION_NAME -> "line %s: '%s' cannot be a name; use 1 to %s letters or digits";
            case DEFINITION_RINGS -> "line %s is one move too many; keep to %s moves";
            case GOAL_ROW ->
                "line %s has a width of %s and the goal's first row of %s; make them equal, with '.' for a blank and 'x' for no slot";
            case GOAL_SIZE -> "line %s makes the goal too large; keep each side to %s cells";
            case RING_CELL -> "line %s: '%s' is not a slot of the goal; name a cell from A1 to %s that is not an x";
            case RING_LENGTH ->
                "line %s: move '%s' has fewer than two cells; list its cells clockwise, such as A1 B1 B2 A2";
            case RING_GROUPS ->
                "line %s: move '%s' could be one ring or several; write one as A1 B1 B2 A2, or several as (A1 B1)(A2 B2)";
            case DEFINITION_OPTION -> "line %s: this '%s' line cannot be read; write it like '%s'";
            case DEFINITION_SPACING -> "the pieces would overlap; give a larger 'spacing'";
            case DEFINITION_DISC ->
                "move '%s' does not run clockwise round one circle in even steps; change it or the 'spacing', or leave out 'discs'";
            case TOO_MANY_BUTTONS -> "the puzzle has more than %s different turns; count one step as a turn";
            case NEEDS_TABLE -> "this needs every position's distance, and the puzzle has too many positions";
            case NOT_A_SOLUTION -> "the moves do not solve the position; leave them out";
            case COURSE_UNSUITED ->
                "a course needs two or more different pieces, one of each, at least two blanks, and at most %s arrangements; choose such a puzzle, or leave out 'course'";
            case RING_ORDER ->
                "line %s: the rings of move '%s' take more than %s steps to come round together; give them lengths with more in common";
            case TURN_NAMED_TWICE -> "'%s' names both a move and a power of another move; rename the move";
            case TOO_MANY_TURNS -> "the powers of move '%s' bring the turns past %s; use the quarter metric";
            case TOO_LARGE_TO_SCRAMBLE ->
                "'%s' has too many pieces, or too many shapes, to draw its positions uniformly; choose a smaller puzzle, or fewer moves";
            case ONE_WAY_TO_SCRAMBLE ->
                "'%s' has illegal positions, so a clockwise turn may have no way back; use the quarter or half metric";
            case POSITION_LENGTH -> "position '%s' has a length of %s; write %s cells, or %s without the x corners";
            case POSITION_SYMBOL -> "position '%s' contains '%s'; use only the characters %s, with '#' before a note";
            case POSITION_CORNER -> "position '%s' has its x corners wrong; put them as in %s, or leave them all out";
            case POSITION_ROWS -> "position '%s' has rows of the wrong lengths; write them as in %s";
            case POSITION_UNPLACED ->
                "position '%s' has empty rows above and below, so its first row is unclear; write '.' in the empty cells";
            case POSITION_UNSOLVABLE -> "no turns solve position '%s'";
            case POSITION_PIECES -> "position '%1$s' has %3$s of piece %2$s; it needs exactly %4$s";
        };
    }
}
