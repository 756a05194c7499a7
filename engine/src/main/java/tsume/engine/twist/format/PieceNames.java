package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.text.Symbols;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Look;
import tsume.engine.twist.model.Picture;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;

/** What a puzzle's pieces are called, and the other ways in which players type those names. */
final class PieceNames {
    private final Picture picture;
    private final String pieces;
    private final List<String> labels = new ArrayList<>();

    /** @param pieces each once */
    PieceNames(Puzzle puzzle, String pieces) {
        picture = puzzle.picture();
        this.pieces = pieces;
        for (int i = 0; i < pieces.length(); i++) {
            labels.add(puzzle.label(pieces.charAt(i)));
        }
    }

    /** Without the blank. */
    static PieceNames of(Puzzle puzzle) {
        return new PieceNames(puzzle, new Target(puzzle.goal()).pieces());
    }

    /** A name holds letters, digits and the symbols of any script, and of ASCII's marks only those given. */
    static void check(int line, String name, String marks) {
        boolean allowed = !name.isEmpty() && name.length() <= FlatFormat.MAX_NAME_LENGTH;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c > '\u00A0';
            allowed &= letter || (c >= '0' && c <= '9') || c == '_' || marks.indexOf(c) >= 0;
        }
        if (!allowed) {
            throw new BadInput(Problem.DEFINITION_NAME, line, name, FlatFormat.MAX_NAME_LENGTH);
        }
    }

    /** The cells of a text whose rows may be packed or spaced. */
    List<String> cellsIn(String text) {
        List<String> cells = new ArrayList<>();
        for (String word : Text.split(text, " \t\r\n/")) {
            cells.addAll(has(word) ? List.of(word) : Symbols.of(word));
        }
        return cells;
    }

    boolean has(String typed) {
        return indexOf(typed) >= 0;
    }

    /** Only for a name that this {@link #has}. */
    char piece(String typed) {
        return pieces.charAt(indexOf(typed));
    }

    char checkedPiece(String typed) {
        if (!has(typed)) {
            throw new BadInput(Problem.BAD_CHOICE, typed, Text.join(", ", labels));
        }
        return piece(typed);
    }

    /** Whether the definition itself has a meaning for it. */
    boolean isTaken(String typed) {
        return isNoSlot(typed) || indexOf(typed, picture) >= 0;
    }

    boolean isNoSlot(String typed) {
        return typed.equalsIgnoreCase(String.valueOf(Grid.UNUSED)) || (typed.equals("×") && !has(typed));
    }

    /** Whether a position may hold this: a piece, a dot, or the mark of no slot. */
    boolean isCell(String typed) {
        return has(typed) || isNoSlot(typed) || typed.equals(".");
    }

    List<String> labels() {
        return labels;
    }

    /** A puzzle that describes no piece takes the ready-made puzzles' aliases for pieces of the same name. */
    private int indexOf(String typed) {
        int index = indexOf(typed, picture);
        if (index < 0 && picture.looks().isEmpty()) {
            for (Puzzle other : Puzzles.readyMade()) {
                index = Math.max(index, indexOf(typed, other.picture()));
            }
        }
        return index;
    }

    private int indexOf(String typed, Picture withAliases) {
        int index = labels.indexOf(typed);
        if (index >= 0 || typed.isEmpty()) {
            return index;
        }
        index = indexIn(labels, typed);
        String name = Symbols.identity(typed);
        // Where 0 is a piece, 01 is two cells, and so is 1. where there are blanks.
        if (index < 0
                && Text.value(name) > 0
                && !labels.contains("0")
                && !(name.endsWith(".") && labels.contains("."))) {
            index = labels.indexOf(Integer.toString(Text.value(name)));
        }
        for (Look look : withAliases.looks()) {
            if (index < 0 && indexIn(look.aliases(), typed) >= 0) {
                String label = withAliases.label(look.piece());
                index = labels.contains(label) ? labels.indexOf(label) : indexIn(labels, label);
            }
        }
        return index;
    }

    private static int indexIn(List<String> names, String typed) {
        String wanted = Symbols.identity(typed);
        for (int i = 0; i < names.size(); i++) {
            if (Symbols.identity(names.get(i)).equalsIgnoreCase(wanted)) {
                return i;
            }
        }
        return -1;
    }
}
