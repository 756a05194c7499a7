package tsume.engine.twist;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.typed.TypedLine;

/** Sorts the lines of a flat definition into its name, its picture and its rings. */
final class FlatReader {
    /** Joins the fields of a line once their quotes are gone. */
    static final String FIELD_BREAK = "\t";

    private static final String KEY_MARKS = ":=";
    private static final String BETWEEN_CELLS = " \t,;->→()";

    private final GoalPicture picture = new GoalPicture();
    private final List<RingLine> ringLines = new ArrayList<>();
    private final Notes notes;
    private @Nullable String name;
    private boolean goalSeen;
    private boolean inPicture;

    FlatReader(Notes notes) {
        this.notes = notes;
    }

    Puzzle read(String text) {
        for (TypedLine line : TypedLine.allOf(text)) {
            String fields = Text.join(FIELD_BREAK, line.uncommentedFields());
            if (!fields.trim().isEmpty()) {
                readLine(line.number(), fields);
            }
        }
        Puzzle puzzle = picture.puzzle(name == null ? "puzzle" : name);
        if (ringLines.isEmpty()) {
            throw new BadInput(Problem.DEFINITION_NO_RING);
        }
        Set<String> turnNames = new HashSet<>();
        for (RingLine line : ringLines) {
            puzzle = puzzle.withRing(line.name, line.cells(puzzle.grid()));
            line.claimTurnNames(puzzle.rings().get(puzzle.rings().size() - 1), turnNames);
        }
        return puzzle;
    }

    private void readLine(int number, String line) {
        String head = Text.split(line, KEY_MARKS).get(0);
        String key = Text.join(" ", words(head));
        boolean keyed = head.length() < line.length() && !key.isEmpty();
        String rest = keyed ? line.substring(head.length() + 1) : "";
        if (key.equalsIgnoreCase("goal")) {
            refuseRepeat(goalSeen, number, key);
            goalSeen = true;
            inPicture = true;
            picture.add(number, rest);
        } else if (keyed) {
            inPicture = false;
            readKeyed(number, key, rest);
        } else if (lacksOnlyItsColon(words(line)) || (goalSeen && !inPicture)) {
            throw new BadInput(Problem.DEFINITION_LINE, number, line.trim());
        } else if (inPicture) {
            picture.add(number, line);
        } else {
            notes.add(Note.Kind.TITLE, number, line.trim());
        }
    }

    /** Above the goal, whatever is neither the name nor a ring is a title. */
    private void readKeyed(int number, String key, String rest) {
        List<String> cells = Text.words(rest, BETWEEN_CELLS);
        if (key.equalsIgnoreCase("name")) {
            refuseRepeat(name != null, number, key);
            name = Text.join(" ", words(rest));
            PieceNames.check(number, name, " -.'()+&!?");
        } else if (goalSeen || (!cells.isEmpty() && isCellName(cells.get(0)))) {
            if (ringLines.size() == FlatFormat.MAX_RINGS) {
                throw new BadInput(Problem.DEFINITION_RINGS, number, FlatFormat.MAX_RINGS);
            }
            PieceNames.check(number, key, "");
            ringLines.add(new RingLine(number, key, cells));
        }
    }

    private static boolean lacksOnlyItsColon(List<String> words) {
        boolean ring = words.size() > 2 && !isCellName(words.get(0));
        for (int i = 1; i < words.size(); i++) {
            ring &= isCellName(words.get(i));
        }
        return ring;
    }

    private static boolean isCellName(String word) {
        return word.charAt(0) >= 'A' && word.charAt(0) <= 'z' && Text.digits(word.substring(1)) >= 0;
    }

    private static void refuseRepeat(boolean repeated, int line, String what) {
        if (repeated) {
            throw new BadInput(Problem.DEFINITION_REPEAT, line, what);
        }
    }

    private static List<String> words(String text) {
        return Text.words(text, " \t,;");
    }

    private static final class RingLine {
        private final int number;
        private final String name;
        private final List<String> cellNames;

        RingLine(int number, String name, List<String> cellNames) {
            this.number = number;
            this.name = name;
            this.cellNames = cellNames;
        }

        int[] cells(Grid grid) {
            int[] cells = new int[cellNames.size()];
            boolean[] taken = new boolean[grid.cells()];
            for (int i = 0; i < cells.length; i++) {
                cells[i] = grid.cellNamed(cellNames.get(i));
                if (grid.slotAt(cells[i]) < 0) {
                    throw new BadInput(Problem.RING_CELL, number, cellNames.get(i), grid.cellName(grid.cells() - 1));
                }
                refuseRepeat(taken[cells[i]], number, cellNames.get(i));
                taken[cells[i]] = true;
            }
            if (cells.length < 2) {
                throw new BadInput(Problem.RING_LENGTH, number, name);
            }
            return cells;
        }

        /** Turns are typed in either case, and a ring called R2 would hide two steps of R. */
        void claimTurnNames(Ring ring, Set<String> taken) {
            for (int steps = 1; steps < ring.slots().size(); steps++) {
                String turn = new Turn(ring, steps).toString();
                StringBuilder folded = new StringBuilder();
                for (int i = 0; i < turn.length(); i++) {
                    folded.append(Character.toLowerCase(turn.charAt(i)));
                }
                refuseRepeat(!taken.add(folded.toString()), number, turn);
            }
        }
    }
}
