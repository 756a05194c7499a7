package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.BoardRows.Style;
import tsume.engine.text.Symbols;
import tsume.engine.text.TypedLine;
import tsume.engine.text.Words;

/** Any text can name a tile, so words are skipped only where they cannot be a row, not even a mistyped one. */
final class BoardTitle {
    private BoardTitle() {}

    static BoardRows below(List<TypedLine> lines, Legend legend, boolean commentAbove, boolean table, Notes notes) {
        int top = Math.max(0, Math.min(TypedLine.MAX_TITLE_LINES, lines.size() - 1));
        while (top > 0 && !areTitles(lines.subList(0, top), lines.subList(top, lines.size()), legend, table)) {
            top--;
        }
        // Empty rows under a title or a comment are a gap, and not the top of the board.
        while ((top > 0 || commentAbove) && top < lines.size() && lines.get(top).isBare()) {
            top++;
        }
        lines.subList(0, top).forEach(title -> title.noteAsTitle(notes));
        return BoardLabels.without(lines.subList(top, lines.size()), legend, table, notes);
    }

    private static boolean areTitles(List<TypedLine> lines, List<TypedLine> rest, Legend legend, boolean table) {
        List<TypedLine> titles = new ArrayList<>(lines);
        titles.removeIf(line -> line.isBare() || Text.words(line.text(), "=").isEmpty());
        if (titles.isEmpty() || !Words.areIn(titles.get(0).text())) {
            return false;
        }
        BoardRows board = BoardLabels.without(rest, legend, table, new Notes());
        titles.removeIf(title -> !board.rows.isEmpty() && isTitle(title, board));
        return titles.isEmpty();
    }

    /**
     * A title holds something with no twin, and no run of tiles. It is in letters that no tile uses, or else too far from
     * a row's length for a slip to explain, above a board that pairs without it.
     */
    private static boolean isTitle(TypedLine line, BoardRows board) {
        List<String> names = board.tilesOf(board.cells);
        List<String> cells = board.meanings(board.cut(line));
        List<String> all = new ArrayList<>(names);
        all.addAll(cells);
        Set<String> twinless = TileNames.twinless(all);
        boolean packed = board.style == Style.PACKED;
        int width = board.width();
        if (packed ? holdsPackedRow(line, width, twinless) : holdsHalfARow(cells, width, twinless)) {
            return false;
        }
        twinless.retainAll(new HashSet<>(TileNames.of(List.of(cells))));
        twinless.remove(" ");
        int fields = cells.size();
        cells.removeIf(String::isEmpty);
        boolean loose = board.labelled || (packed ? cells.contains(" ") : cells.size() == 1 && fields > 1);
        int length = board.style == Style.FIELDS ? Math.max(cells.size(), Math.min(fields, width)) : fields;
        return !twinless.isEmpty()
                && (alphabets(names, board).lackAlphabetOf(line.text())
                        ? loose || fields != width
                        : (loose || Math.abs(length - width) > 1) && TileNames.arePaired(names));
    }

    private static boolean holdsPackedRow(TypedLine line, int width, Set<String> twinless) {
        boolean row = false;
        for (String word : Text.words(line.text(), BoardComments.GAPS)) {
            List<String> cells = Symbols.of(word);
            row |= cells.size() == width && !cells.removeIf(cell -> twinless.contains(cell) && !cell.equals("."));
        }
        return row;
    }

    private static boolean holdsHalfARow(List<String> cells, int width, Set<String> twinless) {
        int run = 0;
        for (int x = 0; x < cells.size() && (run < 2 || 2 * run < width); x++) {
            String cell = cells.get(x);
            boolean tile = !twinless.contains(cell) || cell.equals(".") || Text.value(cell) >= 0;
            run = tile && !cell.isEmpty() ? run + 1 : 0;
        }
        return run >= 2 && 2 * run >= width;
    }

    /** A line of words as wide as the board would otherwise pass for tiles. Slashes show that a line is rows. */
    static void refuseNotesThatFit(BoardRows board) {
        int height = board.rows.size();
        for (int y = 0; y < height && height > 1 && height <= 2 * Size.MAX_HEIGHT; y++) {
            List<List<String>> others = new ArrayList<>(board.cells);
            List<String> row = board.meanings(others.remove(y));
            List<String> names = board.tilesOf(others);
            List<String> words = board.style == Style.FIELDS ? row.subList(0, Math.min(1, row.size())) : row;
            Set<String> strangers = new HashSet<>(words);
            TypedLine line = board.rows.get(y);
            boolean packed = board.style == Style.PACKED;
            boolean paired = TileNames.arePaired(names);
            String text = Text.join(packed ? "" : " ", words);
            // Lower down, a small sketch for 'shisen link' may well have a row of letters that only stand in the way.
            boolean suspect = y == 0 || board.style == Style.FIELDS || (paired && names.size() > row.size());
            if (suspect
                    && row.size() == board.width()
                    && line.number() != board.rows.get(y == 0 ? 1 : y - 1).number()
                    && !strangers.removeAll(new HashSet<>(names))
                    && !strangers.contains(".")
                    && (packed || TileNames.twinless(row).containsAll(words))
                    && !TileNames.arePaired(TileNames.of(List.of(row)))
                    && (alphabets(names, board).lackAlphabetOf(text)
                            || (y == 0 && !packed && paired && Words.areIn(text)))) {
                throw new BadInput(
                        Problem.TITLE_OR_ROW, line.number(), line.text().trim());
            }
        }
    }

    /** A note after a row's last cell would become a tile, or part of one's name. */
    static void refuseNotesInCells(BoardRows board) {
        List<String> phrases = board.tilesOf(board.cells);
        phrases.removeIf(name -> Text.split(name, " #(").size() == 1 || !Words.areIn(name));
        boolean allTwinless = TileNames.twinless(phrases).size() == phrases.size();
        for (int y = 0; y < board.cells.size() && allTwinless && !phrases.isEmpty(); y++) {
            List<String> row = board.cells.get(y);
            if (row.size() > 1 && row.get(row.size() - 1).equals(phrases.get(0))) {
                throw new BadInput(Problem.NAME_OR_NOTE, board.rows.get(y).number(), phrases.get(0));
            }
        }
    }

    /** Where cells are set apart, names such as {@code a} or {@code 5m} cannot be taken for words. */
    private static Words alphabets(List<String> names, BoardRows board) {
        List<String> wordlike = new ArrayList<>(names);
        wordlike.removeIf(name -> board.style != Style.PACKED && name.charAt(0) <= 'z' && !Words.areIn(name));
        return new Words(Text.join("", wordlike));
    }
}
