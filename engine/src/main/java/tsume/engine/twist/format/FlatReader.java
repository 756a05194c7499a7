package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Puzzle;

/** Sorts the lines of a flat definition into its name, its picture, its moves and its optional lines. */
final class FlatReader {
    /** Joins the fields of a line once their quotes are gone. */
    static final String FIELD_BREAK = "\t";

    private final GoalPicture picture = new GoalPicture();
    private final List<MoveLine> moves = new ArrayList<>();
    private final List<OptionalLine> aboveGoal = new ArrayList<>();
    private final List<OptionalLine> optionalLines = new ArrayList<>();
    private final String text;
    private final Notes notes;
    private @Nullable String name;
    private boolean goalSeen;
    private boolean inPicture;

    FlatReader(String text, Notes notes) {
        this.text = text;
        this.notes = notes;
    }

    Puzzle read() {
        List<TypedLine> lines = TypedLine.allOf(text);
        lines.replaceAll(OptionalLine::withBareColour);
        for (TypedLine line : lines) {
            if (!line.words().isEmpty()) {
                readLine(line, Text.join(FIELD_BREAK, line.uncommentedFields()));
            } else if (inPicture && line.isBare()) {
                picture.addEmptyRow(line.number());
            }
        }
        TypedLine.noteComments(lines, TypedLine::hasComment, notes);
        int columnsNamed = 0;
        for (MoveLine move : moves) {
            for (String cell : move.cellNames()) {
                columnsNamed = Math.max(columnsNamed, Grid.columnOf(cell) + 1);
            }
        }
        Puzzle puzzle = picture.puzzle(name == null ? "puzzle" : name, columnsNamed, notes);
        if (moves.isEmpty()) {
            throw new BadInput(Problem.DEFINITION_NO_RING);
        }
        Set<String> turnNames = new HashSet<>();
        List<Move> read = new ArrayList<>();
        for (MoveLine line : moves) {
            Move move = line.move(puzzle.grid());
            line.claimTurnNames(move, turnNames);
            read.add(move);
        }
        return withOptionalLines(puzzle.withMoves(read));
    }

    private Puzzle withOptionalLines(Puzzle rules) {
        OptionalLines read = new OptionalLines(rules, text);
        for (OptionalLine line : aboveGoal) {
            try {
                read.add(line);
            } catch (BadInput e) {
                // Any heading may stand up there, such as "Method: my notes".
                line.typed().noteAsTitle(notes);
            }
        }
        optionalLines.forEach(read::add);
        return read.puzzle();
    }

    private void readLine(TypedLine line, String fields) {
        int number = line.number();
        String head = Text.split(fields, FlatFormat.KEY_MARKS).get(0);
        String key = Text.join(" ", Text.words(head, " \t,;"));
        boolean keyed = head.length() < fields.length() && !key.isEmpty();
        String rest = keyed ? fields.substring(head.length() + 1) : "";
        MoveLine move = new MoveLine(number, key, keyed ? rest : fields);
        List<String> words = move.cellNames();
        int cells = 0;
        for (String word : words) {
            cells += Grid.columnOf(word) < 0 ? 0 : 1;
        }
        inPicture &= !keyed;
        // A move may have a keyword for its name.
        boolean listsCells = 2 * cells > words.size();
        Optional<OptionalLine> optional =
                keyed && (!listsCells || key.contains(" ")) ? OptionalLine.of(line, key, rest) : Optional.empty();
        if (key.equalsIgnoreCase("goal")) {
            refuseRepeat(goalSeen, number, key);
            goalSeen = true;
            inPicture = true;
            picture.add(number, rest);
        } else if (keyed && key.equalsIgnoreCase("name")) {
            refuseRepeat(name != null, number, key);
            name = nameOn(line, text);
        } else if (optional.isPresent()) {
            (goalSeen ? optionalLines : aboveGoal).add(optional.get());
        } else if (keyed && (goalSeen || listsCells)) {
            if (moves.size() == FlatFormat.MAX_RINGS) {
                throw new BadInput(Problem.DEFINITION_RINGS, number, FlatFormat.MAX_RINGS);
            }
            PieceNames.check(number, key, "");
            moves.add(move);
        } else if ((cells > 1 && cells == words.size() - 1 && Grid.columnOf(words.get(0)) < 0)
                || (goalSeen && !inPicture)) {
            throw new BadInput(Problem.DEFINITION_LINE, number, fields.trim());
        } else if (inPicture) {
            picture.add(number, fields);
        } else {
            line.noteAsTitle(notes);
        }
    }

    static String nameOn(TypedLine line, String text) {
        String name = line.valueAsTypedIn(text, FlatFormat.KEY_MARKS);
        if (name.isEmpty() || name.length() > FlatFormat.MAX_NAME_LENGTH) {
            throw new BadInput(Problem.DEFINITION_NAME, line.number(), name, FlatFormat.MAX_NAME_LENGTH);
        }
        return name;
    }

    static void refuseRepeat(boolean repeated, int line, String what) {
        if (repeated) {
            throw new BadInput(Problem.DEFINITION_REPEAT, line, what);
        }
    }
}
