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
import tsume.engine.typed.Script;
import tsume.engine.typed.TypedLine;

/**
 * Tells a board's rows from the title and comments round them. Any text can name a tile, so a line is left out only
 * where it cannot be a row, not even a mistyped one.
 */
final class BoardText {
    private BoardText() {}

    static List<List<String>> cells(String text, Notes notes) {
        List<TypedLine> lines = TypedLine.allOf(text);
        List<TypedLine> unmarked = new ArrayList<>(lines);
        unmarked.removeIf(BoardText::isMarked);
        int titles = titleLines(unmarked);
        // Empty rows under a title or a comment are a gap, and not the top of the board.
        boolean headed = titles > 0 || (!lines.isEmpty() && isMarked(lines.get(0)));
        while (headed && titles < unmarked.size() && unmarked.get(titles).isBare()) {
            titles++;
        }
        int lastTitle = titles == 0 ? 0 : unmarked.get(titles - 1).number();
        WrittenRows board = new WrittenRows(unmarked.subList(titles, unmarked.size()));
        for (TypedLine line : List.copyOf(lines)) {
            if (line.number() <= lastTitle || (isMarked(line) && !isRowOf(board, line))) {
                lines.remove(line);
                if (!line.isBare()) {
                    notes.add(isMarked(line) ? Note.Kind.COMMENT : Note.Kind.TITLE, line.number(), line.text());
                }
            }
        }
        return (lines.size() == unmarked.size() - titles ? board : new WrittenRows(lines)).checked();
    }

    private static boolean isMarked(TypedLine line) {
        List<String> fields = line.fields();
        String first = fields.get(0);
        return first.startsWith("# ")
                || (first.equals("#") && Text.join("", fields).equals("#"));
    }

    /** {@code #} can also name a tile, and skipping the rows that start with one would change the board unseen. */
    private static boolean isRowOf(WrittenRows board, TypedLine marked) {
        List<String> cells = board.cut(marked.rows().get(0));
        boolean tiles = !Text.join("", cells).equals("#");
        for (String cell : cells) {
            tiles &= cell.equals("#") || !isStrange(cell, board);
        }
        return cells.size() == board.width() && cells.get(0).equals("#") && (tiles || board.has("#"));
    }

    private static int titleLines(List<TypedLine> lines) {
        if (lines.isEmpty() || !Script.hasWord(lines.get(0).text(), List.of())) {
            return 0;
        }
        for (int count = Math.min(TypedLine.MAX_TITLE_LINES, lines.size() - 1); count > 0; count--) {
            WrittenRows below = new WrittenRows(lines.subList(count, lines.size()));
            boolean titles = below.height() > 0;
            for (int i = 0; i < count && titles; i++) {
                titles = lines.get(i).isBare() || isTitle(lines.get(i), below, count == 1);
            }
            if (titles) {
                return count;
            }
        }
        return 0;
    }

    /** @param lastChance whether the line will otherwise be taken for a row */
    private static boolean isTitle(TypedLine line, WrittenRows board, boolean lastChance) {
        List<String> cells = board.cut(line);
        List<String> filled = new ArrayList<>(cells);
        filled.removeIf(String::isEmpty);
        int strange = 0;
        Set<String> unpaired = new HashSet<>();
        for (String cell : filled) {
            if (isStrange(cell, board)) {
                strange++;
                if (!unpaired.add(cell)) {
                    unpaired.remove(cell);
                }
            }
        }
        if (unpaired.isEmpty()) {
            return false;
        }
        boolean foreign = Script.hasWord(line.text(), board.names());
        boolean padded = filled.size() == 1 && cells.size() > 1 && !cells.get(0).isEmpty();
        boolean spaced = (board.isPacked() || padded) && line.text().trim().indexOf(' ') >= 0;
        int width = board.width();
        if (!padded && !spaced && board.cut(line.rows().get(0)).size() == width) {
            if (lastChance && foreign && strange == filled.size() && line.rows().size() == 1) {
                throw new BadInput(
                        Problem.TITLE_OR_ROW, line.number(), line.text().trim());
            }
            return false;
        }
        boolean unlikeARow = spaced || (2 * strange >= filled.size() && (padded || Math.abs(cells.size() - width) > 1));
        return foreign || (unlikeARow && board.height() > 1 && board.isPaired());
    }

    private static boolean isStrange(String cell, WrittenRows board) {
        return !board.has(cell) && !NamedBoard.EMPTY_CELLS.contains(cell);
    }
}
