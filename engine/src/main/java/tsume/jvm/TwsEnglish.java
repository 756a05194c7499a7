package tsume.jvm;

import tsume.engine.twist.format.tws.BadTws;
import tsume.engine.twist.format.tws.TwsProblem;

/** Words what is wrong with text in the {@code .tws} format: the value, then the mend. */
public final class TwsEnglish {
    private TwsEnglish() {}

    public static String of(BadTws bad) {
        return (bad.line() == 0 ? "" : "line " + bad.line() + ": ")
                + pattern(bad.problem()).formatted(bad.details().toArray());
    }

    private static String pattern(TwsProblem problem) {
        return switch (problem) {
            case SET_WITHOUT_NUMBERS -> "set '%s' has no numbers; list its pieces on the next line";
            case SET_TWICE_IN_BLOCK -> "set '%s' comes twice in one block; keep one";
            case UNCLOSED_BLOCK -> "'%s' is never closed; add a line 'End'";
            case NUMBERS_WITHOUT_SET ->
                "these numbers belong to no set; give a set's name, its pieces, then its orientations";
            case ROW_LENGTH -> "there are %s numbers for set '%s'; give %s";
            case UNKNOWN_SET ->
                "'%s' is not a set; name one from a Set line, such as '%s', or close the block with 'End'";
            case PARTLY_ANY_TWIST -> "only some copies of piece %s have '?'; give it to all or none";
            case SLOT_TWICE -> "%s comes twice in a move; list each slot once";
            case EXTRA_PIECE -> "set '%s' has more of piece %s than the goal; use the goal's pieces, counted from %s";
            case ANY_TWIST_NOT_IN_GOAL -> "piece %s has '?' here but not in the goal; give its orientation";
            case TWISTED_SET_LEFT_OUT -> "set '%s' is left out, which is unclear as the goal twists it; list the set";
            case BAD_NUMBER -> "'%s' is not allowed; use a whole number from %s to %s";
            case TOO_MANY_SCRAMBLES -> "this is one scramble too many; split the file here";
            case UNKNOWN_HEADING ->
                "'%s' is not supported; use Scramble, ScrambleState or ScrambleAlg, or put # before a note";
            case POSITION_LENGTH -> "position '%s' has %s numbers; write %s, as in '%s'";
            case NO_GOAL -> "the definition has no goal; add Set lines, then a Solved block";
            case NO_MOVES -> "the definition has no moves, rotations and aliases apart; add a Move block";
            case ILLEGAL_GOAL -> "the goal has piece %s on slot %s, which this line forbids; count both from 1";
            case ILLEGAL_POSITION ->
                "set '%s' has piece %s on slot %s, which an Illegal line forbids; give a position that the puzzle can take";
            case ILLEGAL_TURN ->
                "turn %s of the scramble, '%s', is blocked: set '%s' would have piece %s on slot %s, which an Illegal line forbids; check the turns up to there";
            case ILLEGAL_SET -> "'%s' is not a set; name one from a Set line, such as '%s'";
            case MISPLACED_ILLEGAL -> "'%s' cannot stand here; put it after the goal";
            case NO_MOVES_CHOSEN -> "no move is named; list some, such as '%s'";
            case MOVE_CHOSEN_TWICE -> "move '%s' is listed twice; list it once, since its repeats come with it";
            case IDLE_MOVE_CHOSEN -> "'%s' moves nothing; list a turn that does";
            case NO_SUCH_SET -> "'%s' is not a set of this puzzle; use %s";
            case NO_SETS ->
                "'%s' is a flat puzzle, which has no sets to ignore; give its goal blanks or identical pieces";
            case ILLEGAL_SET_IGNORED ->
                "the order of set '%s' cannot be ignored, since its pieces block turns; remove its Illegal lines first";
            case UNKNOWN_COMMAND ->
                "'%s' is not supported; use Name, Set, Solved, StartState, Move, MoveTransformation, MoveAlias, MoveSequence or Illegal, or put # before a note";
            case SET_TWICE -> "set '%s' is defined twice; rename one";
            case TOO_LARGE ->
                "set '%s' makes the puzzle too large; keep to %s sets, whose sizes times orientations add up to at most %s";
            case SEQUENCE_LENGTH -> "this sequence is empty or too long; give a name, then 1 to %s moves";
            case MOVE_TWICE -> "move '%s' is defined twice; rename one";
            case TOO_MANY_MOVES -> "this is one move too many; keep to %s";
            case UNDEFINED_MOVE -> "'%s' is not defined, or only through this line; define it as a move";
            case MISPLACED_NAME -> "'%s' cannot stand here; write 'Name NAME' once, at the top";
            case MISPLACED_GOAL -> "'%s' cannot stand here; give one goal, after the Set lines";
            case MISPLACED_SET -> "'%s' cannot stand here; put every Set before the goal";
            case MISPLACED_MOVE -> "'%s' cannot stand here; put the goal before the moves";
            case TOO_FEW_WORDS -> "'%s' has too few words; write '%s'";
            case TOO_MANY_WORDS -> "'%s' has too many words; write '%s'";
        };
    }
}
