package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.typed.Symbols;

/** What a puzzle's pieces are called, and the other ways in which players type those names. */
final class PieceNames {
    /** Each starts with its letter. Then come Japanese, Korean and emoji. */
    private static final List<List<String>> COLOURS =
            List.of(Symbols.of("G緑綠녹초🟢"), Symbols.of("B青靑청파🔵"), Symbols.of("R赤적빨🔴"), Symbols.of("K黒黑흑검⚫"));

    private final String pieces;
    private final List<String> labels = new ArrayList<>();

    /** @param pieces each once */
    PieceNames(Puzzle puzzle, String pieces) {
        this.pieces = pieces;
        for (int i = 0; i < pieces.length(); i++) {
            labels.add(puzzle.label(pieces.charAt(i)));
        }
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

    private int indexOf(String typed) {
        int index = labels.indexOf(typed);
        if (index >= 0 || typed.isEmpty()) {
            return index;
        }
        String name = Symbols.identity(typed);
        String letter = name;
        // Where 0 is a piece, 01 is two cells, and so is 1. where there are blanks.
        if (Text.value(name) > 0 && !labels.contains("0") && !(name.endsWith(".") && labels.contains("."))) {
            letter = Integer.toString(Text.value(name));
        }
        for (List<String> colour : COLOURS) {
            letter = colour.contains(name) ? colour.get(0) : letter;
        }
        for (int i = 0; i < labels.size(); i++) {
            String label = Symbols.identity(labels.get(i));
            if (label.equalsIgnoreCase(name) || label.equalsIgnoreCase(letter)) {
                return i;
            }
        }
        return -1;
    }
}
