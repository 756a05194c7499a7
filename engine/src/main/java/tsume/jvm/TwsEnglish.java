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
            case UNKNOWN_MOVE -> "'%s' is not a move of this puzzle; use its moves, such as '%s'";
            case NO_GOAL -> "the definition has no goal; add Set lines, then a Solved block";
            case NO_MOVES -> "the definition has no moves, rotations and aliases apart; add a Move block";
            case BANDAGING ->
                "'%s' is not supported: every move must be possible in every position; use twsearch for this puzzle";
            case UNKNOWN_COMMAND ->
                "'%s' is not supported; use Name, Set, Solved, StartState, Move, MoveTransformation, MoveAlias or MoveSequence, or put # before a note";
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
