package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.BracketedRows;
import tsume.engine.text.RuledTable;
import tsume.engine.text.TypedLine;

/** The step before {@link BoardRows}: it takes away what stands round a board, and leaves a note for each part. */
final class BoardText {
    /** Hides a hash that is a cell from the steps that would take it for a comment. Unicode leaves it unused. */
    private static final char HASH = '\uFFFF';

    private BoardText() {}

    static List<List<String>> cells(List<TypedLine> lines, String text, Legend legend, Notes notes) {
        BoardRows board;
        if (holdsOnly(text, "0123456789\"", ",/", legend) || isDrawnOnThePage(text, legend)) {
            // What links and saved games hold has nothing round it.
            board = new BoardRows(lines, legend);
        } else if (isADeal(lines, text)) {
            board = BoardLabels.without(lines.subList(1, lines.size()), legend, false, new Notes());
        } else {
            board = tidied(lines, legend, notes);
        }
        if (board.unwrapped) {
            notes.add(Note.Kind.WHOLE_ROWS);
        }
        return board.checked();
    }

    /** The solver page writes plain numbers and dots. Labels that count from 0 show that another program did. */
    private static boolean isDrawnOnThePage(String text, Legend legend) {
        return holdsOnly(text, "0123456789.", " \n", legend) && !text.trim().startsWith("0");
    }

    private static boolean holdsOnly(String text, String characters, String gaps, Legend legend) {
        List<String> cells = Text.words(text, gaps);
        cells.removeIf(cell -> Text.words(cell, characters).isEmpty() || legend.marks(cell));
        return cells.isEmpty();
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

    private static BoardRows tidied(List<TypedLine> typed, Legend legend, Notes notes) {
        boolean hashes = legend.marks("#");
        List<TypedLine> code = hashes ? replaced(HashRows.withoutComments(typed, legend, notes), '#', HASH) : typed;
        List<TypedLine> unbracketed = BracketedRows.in(code, notes);
        List<TypedLine> unruled = legend.marks("|") ? unbracketed : RuledTable.in(unbracketed, notes);
        List<TypedLine> lines = hashes ? replaced(unruled, HASH, '#') : BoardComments.without(unruled, legend, notes);
        boolean commentAbove = !lines.isEmpty()
                && lines.get(0).number() > (hashes ? typed : unruled).get(0).number();
        BoardRows board = BoardTitle.below(lines, legend, commentAbove, !unruled.equals(unbracketed), notes);
        BoardTitle.refuseNotesThatFit(board);
        BoardTitle.refuseNotesInCells(board);
        BoardLabels.refuseRowNumbers(board);
        return board;
    }

    private static List<TypedLine> replaced(List<TypedLine> lines, char old, char by) {
        List<TypedLine> replaced = new ArrayList<>();
        lines.forEach(
                line -> replaced.add(new TypedLine(line.number(), line.text().replace(old, by))));
        return replaced;
    }
}
