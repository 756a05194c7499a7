package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.text.BracketedRows;
import tsume.engine.text.Symbols;

/** What the text of one cell means: nothing, a number, a name, or a mistake. */
final class TileNames {
    private static final int MAX_LENGTH = 40;
    private static final List<String> EMPTY_CELLS = List.of("", ".", "0", "-", "--");
    private static final List<String> MISSING_VALUES = List.of("nan", "NaN", "<NA>", "#N/A", "None", "null", "NULL");
    private static final String WALL_NAMES = " # X x W w * @ % + | ■ █ ▓ × ⬛ 🧱 🪨 ❌ wall WALL Wall rock stone 벽 壁 墙 ";

    private TileNames() {}

    static boolean isEmpty(String cell) {
        return EMPTY_CELLS.contains(cell);
    }

    static boolean isKindNumberOrEmpty(String cell) {
        int number = Text.digits(cell);
        return isEmpty(cell) || (number >= 1 && number <= Board.MAX_KIND && cell.charAt(0) != '0');
    }

    static boolean isPlainlyOneCell(String text) {
        return Symbols.of(text).size() == 1 || isKindNumberOrEmpty(text);
    }

    /** Refuses what other programs write for an empty cell, and the remains of a broken list. */
    static void check(int line, String cell) {
        if (cell.length() > 1 && !BracketedRows.isBalanced(cell)) {
            throw new BadInput(Problem.BRACKETS, line);
        }
        boolean negative = cell.startsWith("-") && Text.value(cell.substring(1)) >= 0;
        if (!isEmpty(cell) && (negative || Text.words(cell, "._-").isEmpty() || MISSING_VALUES.contains(cell))) {
            throw new BadInput(Problem.BLANK_MARK, line, cell);
        }
        if (cell.length() > MAX_LENGTH) {
            throw new BadInput(Problem.LONG_NAME, line, cell, MAX_LENGTH);
        }
    }

    /** Writes each number in its one plain form, unless the names are codes such as {@code 00} to {@code 0F}. */
    static void readNumbers(List<List<String>> rows, Notes notes) {
        String example = "";
        for (String name : of(rows)) {
            if (Text.value(name) < 0 && Text.digits(name.substring(0, 1)) >= 0) {
                return;
            }
            example = example.isEmpty() && !plain(name).equals(name) ? name : example;
        }
        if (!example.isEmpty()) {
            notes.add(Note.Kind.NUMBER, example, plain(example));
            rows.forEach(row -> row.replaceAll(TileNames::plain));
        }
    }

    /** A bar, a hash, a zero among codes or the one sign among numbers is often meant as something other than a tile. */
    static void noteLikelyMarks(List<List<String>> rows, Notes notes) {
        List<String> names = of(rows);
        if (new HashSet<>(names).size() < 2) {
            return;
        }
        boolean numbers = names.removeIf(name -> Text.value(name) > 0);
        boolean alone = numbers && new HashSet<>(names).size() == 1 && isPlainlyOneCell(names.get(0));
        for (String name : names) {
            if (alone || Text.value(name) == 0 || name.equals("#") || name.equals("|")) {
                notes.add(Note.Kind.TILE, name);
            }
        }
    }

    static boolean isOftenAWall(String name) {
        return WALL_NAMES.contains(" " + Symbols.identity(name) + " ");
    }

    static String plain(String cell) {
        return Text.value(cell) < 0 ? cell : Integer.toString(Text.value(cell));
    }

    /** The name of every tile, in reading order. */
    static List<String> of(List<List<String>> rows) {
        List<String> names = new ArrayList<>();
        rows.forEach(names::addAll);
        names.removeIf(TileNames::isEmpty);
        return names;
    }

    static Set<String> twinless(List<String> names) {
        Set<String> seen = new HashSet<>();
        Set<String> once = new HashSet<>(names);
        for (String name : names) {
            if (!seen.add(name)) {
                once.remove(name);
            }
        }
        return once;
    }

    static boolean arePaired(List<String> names) {
        Set<String> odd = new HashSet<>();
        for (String name : names) {
            if (Text.value(name) != 0 && !odd.add(name)) {
                odd.remove(name);
            }
        }
        return odd.isEmpty();
    }
}
