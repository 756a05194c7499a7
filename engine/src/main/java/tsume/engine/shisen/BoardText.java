package tsume.engine.shisen;

import java.util.List;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.BracketedRows;
import tsume.engine.text.RuledTable;
import tsume.engine.text.TypedLine;

/** The step before {@link BoardRows}: it takes away what stands round a board, and leaves a note for each part. */
final class BoardText {
    private BoardText() {}

    static List<List<String>> cells(String text, Legend legend, Notes notes) {
        List<TypedLine> lines = TypedLine.allOf(text);
        BoardRows board;
        if (Text.words(text, "0123456789,/\"" + (legend.walls().equals(Legend.NUMBERED.walls()) ? "x" : ""))
                        .isEmpty()
                || isDrawnOnThePage(text)) {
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
        List<TypedLine> lines = BoardComments.without(unruled, notes);
        boolean commentAbove =
                !lines.isEmpty() && lines.get(0).number() > unruled.get(0).number();
        BoardRows board = BoardTitle.below(lines, commentAbove, !unruled.equals(typed), notes);
        BoardTitle.refuseNotesThatFit(board);
        BoardTitle.refuseNotesInCells(board);
        BoardLabels.refuseRowNumbers(board);
        return board;
    }
}
