package tsume.engine.twist.format.tws;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;
import tsume.engine.twist.format.TypedTurns;
import tsume.engine.twist.model.Notation;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/**
 * For each set its pieces, numbered as in the goal, and then its orientations if it has any.
 *
 * @param firstNumber what the puzzle's author calls the first piece, 0 or 1
 * @param definedGoal where some sets are ignored, the goal whose pieces a typed position may still name
 */
public record TwsNotation(int firstNumber, Optional<Position> definedGoal) implements Notation {
    public TwsNotation(int firstNumber) {
        this(firstNumber, Optional.empty());
    }

    static Position definedGoal(Puzzle puzzle) {
        return puzzle.notation() instanceof TwsNotation notation
                ? notation.definedGoal.orElse(puzzle.goal())
                : puzzle.goal();
    }

    /** With or without the orientations, or else the moves that scramble the goal. */
    @Override
    public Position parse(Puzzle puzzle, String text, Notes notes) {
        List<String> words = new ArrayList<>();
        TypedTurns.uncommented(text, notes).forEach(typed -> words.addAll(Text.words(typed.text(), " /")));
        TwsLine line = new TwsLine(0, words);
        boolean numbers = line.words().stream().allMatch(word -> word.equals("?") || Text.digits(word) >= 0);
        return numbers ? numbers(puzzle, line) : new Scrambles(puzzle).afterMoves(text, notes);
    }

    @Override
    public List<TypedLine> split(Puzzle puzzle, String list, Notes notes) {
        return new Scrambles(puzzle).split(list, notes);
    }

    @Override
    public String format(Puzzle puzzle, Position position) {
        List<String> rows = new ArrayList<>();
        for (PieceSet set : puzzle.sets()) {
            rows.addAll(TwsWriter.rows(set, position, firstNumber));
        }
        return String.join("/", rows);
    }

    private Position numbers(Puzzle puzzle, TwsLine line) {
        int slots = 0;
        int oriented = 0;
        for (PieceSet set : puzzle.sets()) {
            slots += set.size();
            oriented += set.orientations() > 1 ? set.size() : 0;
        }
        int count = line.words().size();
        if (count != slots && count != slots + oriented && count != 2 * slots) {
            throw line.fault(
                    TwsProblem.POSITION_LENGTH,
                    String.join(" ", line.words()),
                    count,
                    slots + oriented,
                    format(puzzle, puzzle.goal()));
        }
        Map<String, List<TwsLine>> rows = new HashMap<>();
        int at = 0;
        for (PieceSet set : puzzle.sets()) {
            boolean twists = count == 2 * slots || (count > slots && set.orientations() > 1);
            List<TwsLine> setRows = new ArrayList<>();
            for (int row = 0; row < (twists ? 2 : 1); row++, at += set.size()) {
                setRows.add(new TwsLine(0, line.words().subList(at, at + set.size())));
            }
            rows.put(set.name(), setRows);
        }
        return new TwsBlock(line, puzzle.sets(), firstNumber, rows).scramble(puzzle);
    }
}
