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
import tsume.engine.shisen.BoardRows.Style;
import tsume.engine.typed.BracketedRows;
import tsume.engine.typed.RuledTable;
import tsume.engine.typed.Symbols;
import tsume.engine.typed.TypedLine;
import tsume.engine.typed.Words;

/** The step before {@link BoardRows}: it takes away what stands round a board, and leaves a note for each part. */
final class BoardText {
    private static final String GAPS = " \t,;\"/";

    private BoardText() {}

    static List<List<String>> cells(String text, Notes notes) {
        List<TypedLine> lines = TypedLine.allOf(text);
        BoardRows board;
        if (Text.words(text, "0123456789,/\"").isEmpty() || isDrawnOnThePage(text)) {
            // What links and saved games hold has nothing round it.
            board = new BoardRows(lines);
        } else if (isADeal(lines, text)) {
            board = BoardLabels.without(lines.subList(1, lines.size()), false, new Notes());
        } else {
            board = tidied(BracketedRows.in(lines, notes), notes);
        }
        if (board.unwrapped) {
            notes.add(Note.Kind.WHOLE_ROWS);
        }
        List<List<String>> cells = board.checked();
        TileNames.readNumbers(cells, notes);
        TileNames.noteLikelyMarks(cells, notes);
        return cells;
    }

    /** The solver page writes plain numbers and dots. Labels that count from 0 show that another program did. */
    private static boolean isDrawnOnThePage(String text) {
        return Text.words(text, "0123456789. \n").isEmpty() && !text.trim().startsWith("0");
    }

    /** The heading and labels that {@code shisen deal} prints are part of its format, so they need no note. */
    private static boolean isADeal(List<TypedLine> lines, String text) {
        return lines.size() > 2
                && text.startsWith("# ")
                && text.lastIndexOf('#') == 0
                && lines.get(0).text().contains(", seed ")
                && lines.get(1).text().trim().startsWith("A  ")
                && lines.get(2).text().startsWith(" 1  ");
    }

    private static BoardRows tidied(List<TypedLine> typed, Notes notes) {
        List<TypedLine> unruled = RuledTable.in(typed, notes);
        List<TypedLine> lines = withoutComments(unruled, notes);
        boolean commentAbove =
                !lines.isEmpty() && lines.get(0).number() > unruled.get(0).number();
        BoardRows board = belowTitle(lines, commentAbove, !unruled.equals(typed), notes);
        refuseNotesThatFit(board);
        refuseNotesInCells(board);
        BoardLabels.refuseRowNumbers(board);
        return board;
    }

    /** {@code #} can also name a tile. It does if no prose follows it, and its row is then as long as the others. */
    private static List<TypedLine> withoutComments(List<TypedLine> lines, Notes notes) {
        List<String> words = new ArrayList<>();
        StringBuilder rest = new StringBuilder();
        int longest = 0;
        for (TypedLine line : lines) {
            List<String> ofLine = Text.words(line.text(), GAPS);
            words.addAll(ofLine);
            longest = Math.max(longest, ofLine.size());
            rest.append(line.uncommented().text());
        }
        Set<String> twinless = twinless(words);
        Words tiles = new Words(rest.toString());
        List<TypedLine> kept = new ArrayList<>();
        for (TypedLine line : lines) {
            List<String> comment = Text.words(line.comment(), GAPS);
            List<String> fields = Text.split(line.comment(), ",;\t");
            boolean inOneField = fields.size() > 1 && !fields.get(0).trim().equals("#");
            boolean tooShort = line.uncommented().isBlank() && comment.size() < Math.min(3, longest - 1);
            boolean walled = comment.lastIndexOf("#") > 0;
            boolean prose = inOneField || tooShort || (!walled && tiles.lackAlphabetOf(line.comment()));
            for (String word : comment) {
                prose |= twinless.contains(word) && (walled ? Words.areIn(word) : !TileNames.isPlainlyOneCell(word));
            }
            kept.add(prose ? withoutComment(line, notes) : line);
        }
        kept.removeIf(TypedLine::isBlank);
        if (!isHashATile(belowTitle(kept, false, false, new Notes()))) {
            kept.replaceAll(line -> withoutComment(line, notes));
            kept.removeIf(TypedLine::isBlank);
        }
        return kept;
    }

    private static TypedLine withoutComment(TypedLine line, Notes notes) {
        if (!line.comment().isEmpty()) {
            notes.add(Note.Kind.COMMENT, line.number(), Text.trimmed(line.comment(), GAPS));
        }
        return line.uncommented();
    }

    private static boolean isHashATile(BoardRows board) {
        Set<Integer> plain = new HashSet<>();
        Set<Integer> marked = new HashSet<>();
        for (int y = 0; y < board.rows.size(); y++) {
            TypedLine row = board.rows.get(y);
            if (row.comment().lastIndexOf('#') > 1 && !Words.areIn(row.comment())) {
                return true;
            }
            if (!Text.trimmed(row.text(), GAPS).equals("#")) {
                (row.comment().isEmpty() ? plain : marked)
                        .add(board.cells.get(y).size());
            }
        }
        return plain.isEmpty() || plain.removeAll(marked);
    }

    private static BoardRows belowTitle(List<TypedLine> lines, boolean commentAbove, boolean table, Notes notes) {
        int top = Math.max(0, Math.min(TypedLine.MAX_TITLE_LINES, lines.size() - 1));
        while (top > 0 && !areTitles(lines.subList(0, top), lines.subList(top, lines.size()), table)) {
            top--;
        }
        // Empty rows under a title or a comment are a gap, and not the top of the board.
        while ((top > 0 || commentAbove) && top < lines.size() && lines.get(top).isBare()) {
            top++;
        }
        lines.subList(0, top).forEach(title -> title.noteAsTitle(notes));
        return BoardLabels.without(lines.subList(top, lines.size()), table, notes);
    }

    private static boolean areTitles(List<TypedLine> lines, List<TypedLine> rest, boolean table) {
        List<TypedLine> titles = new ArrayList<>(lines);
        titles.removeIf(line -> line.isBare() || Text.words(line.text(), "=").isEmpty());
        if (titles.isEmpty() || !Words.areIn(titles.get(0).text())) {
            return false;
        }
        BoardRows board = BoardLabels.without(rest, table, new Notes());
        titles.removeIf(title -> !board.rows.isEmpty() && isTitle(title, board));
        return titles.isEmpty();
    }

    /**
     * A title holds something with no twin, and no run of tiles. It is in letters that no tile uses, or else too far from
     * a row's length for a slip to explain, above a board that pairs without it.
     */
    private static boolean isTitle(TypedLine line, BoardRows board) {
        List<String> names = TileNames.of(board.cells);
        List<String> cells = board.cut(line);
        List<String> all = new ArrayList<>(names);
        all.addAll(cells);
        Set<String> twinless = twinless(all);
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
        for (String word : Text.words(line.text(), GAPS)) {
            List<String> cells = Symbols.of(word);
            row |= cells.size() == width && !cells.removeIf(cell -> twinless.contains(cell) && !cell.equals("."));
        }
        return row;
    }

    private static boolean holdsHalfARow(List<String> cells, int width, Set<String> twinless) {
        int run = 0;
        for (int x = 0; x < cells.size() && (run < 2 || 2 * run < width); x++) {
            String cell = cells.get(x);
            boolean tile = !twinless.contains(cell) || cell.equals(".") || TileNames.value(cell) >= 0;
            run = tile && !cell.isEmpty() ? run + 1 : 0;
        }
        return run >= 2 && 2 * run >= width;
    }

    /** A line of words as wide as the board would otherwise pass for tiles. Slashes show that a line is rows. */
    private static void refuseNotesThatFit(BoardRows board) {
        int height = board.rows.size();
        for (int y = 0; y < height && height > 1 && height <= 2 * Size.MAX_HEIGHT; y++) {
            List<List<String>> others = new ArrayList<>(board.cells);
            List<String> row = others.remove(y);
            List<String> names = TileNames.of(others);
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
                    && (packed || twinless(row).containsAll(words))
                    && !TileNames.arePaired(TileNames.of(List.of(row)))
                    && (alphabets(names, board).lackAlphabetOf(text)
                            || (y == 0 && !packed && paired && Words.areIn(text)))) {
                throw new BadInput(
                        Problem.TITLE_OR_ROW, line.number(), line.text().trim());
            }
        }
    }

    /** A note after a spreadsheet row's last cell would become part of its name. */
    private static void refuseNotesInCells(BoardRows board) {
        List<String> phrases = TileNames.of(board.cells);
        phrases.removeIf(name -> name.indexOf(' ') < 0 || !Words.areIn(name));
        boolean allTwinless = twinless(phrases).size() == phrases.size();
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

    private static Set<String> twinless(List<String> names) {
        Set<String> seen = new HashSet<>();
        Set<String> once = new HashSet<>(names);
        for (String name : names) {
            if (!seen.add(name)) {
                once.remove(name);
            }
        }
        return once;
    }
}
