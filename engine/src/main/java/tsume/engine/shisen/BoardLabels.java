package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;

/** Takes away the labels above and beside a board, as the command line, a spreadsheet or pandas prints them. */
final class BoardLabels {
    /** Fewer tiles than this may well count up by chance. */
    private static final int TELLING_RUN = 3;

    private BoardLabels() {}

    /** @param table whether the first line is the head of a ruled table */
    static BoardRows without(List<TypedLine> lines, Legend legend, boolean table, Notes notes) {
        BoardRows board = new BoardRows(lines, legend);
        if (board.cells.size() < 2 || board.style == BoardRows.Style.PACKED) {
            return board;
        }
        List<String> header = board.cells.get(0);
        List<List<String>> body = board.cells.subList(1, board.cells.size());
        int line = board.rows.get(0).number();
        boolean both = labelsBothSides(header, body);
        if (both || (board.rows.get(1).number() > line && isHeader(header, body, board, table))) {
            notes.add(both ? Note.Kind.LABELS : Note.Kind.HEADER, line);
            body.forEach(row -> row.subList(0, both ? 1 : 0).clear());
            board.rows.remove(0);
            board.cells.remove(0);
            board.labelled = true;
        }
        return board;
    }

    /** With no sound labels above them, numbers that count down beside a paired board could be either. */
    static void refuseRowNumbers(BoardRows board) {
        for (int top = 0; top < 2 && top + TELLING_RUN <= board.cells.size(); top++) {
            List<List<String>> body = board.cells.subList(top, board.cells.size());
            List<List<String>> rest = new ArrayList<>();
            body.forEach(row -> rest.add(row.subList(Math.min(1, row.size()), row.size())));
            List<String> tiles = board.tilesOf(rest);
            boolean counts = countsFrom(0, side(body)) || countsFrom(1, side(body));
            if (counts
                    && !tiles.isEmpty()
                    && TileNames.arePaired(tiles)
                    && !TileNames.arePaired(board.tilesOf(board.cells))) {
                throw new BadInput(Problem.ROW_NUMBERS, board.rows.get(top).number());
            }
        }
    }

    private static List<String> side(List<List<String>> rows) {
        List<String> side = new ArrayList<>();
        rows.forEach(row -> side.add(row.isEmpty() ? "" : Text.trimmed(row.get(0), ".:)")));
        return side;
    }

    private static boolean labelsBothSides(List<String> header, List<List<String>> body) {
        List<String> side = side(body);
        boolean corner = header.size() > 2 && List.of("", "#").contains(header.get(0));
        List<String> top = header.subList(corner ? 1 : 0, header.size());
        boolean chance = corner && Math.min(top.size(), side.size()) < TELLING_RUN;
        return !top.isEmpty()
                && top.size() == body.get(0).size() - 1
                && (countsFrom(0, side) || countsFrom(1, side))
                && (isLettered(top) || (countsFrom(0, top) && countsFrom(0, side)) || (countsFrom(1, top) && !chance));
    }

    /** Above a board that pairs without them, names that all differ cannot be the tiles of a whole board. */
    private static boolean isHeader(List<String> header, List<List<String>> body, BoardRows board, boolean table) {
        List<String> tiles = board.tilesOf(body);
        boolean namesOverNumbers = true;
        for (String name : board.meanings(header)) {
            namesOverNumbers &= Text.value(name) < 0 && !TileNames.isEmpty(name);
        }
        for (String tile : tiles) {
            namesOverNumbers &= Text.value(tile) >= 0;
        }
        boolean counted = countsFrom(0, header) && header.size() >= TELLING_RUN;
        return (namesOverNumbers || counted || (table && (isLettered(header) || countsFrom(1, header))))
                && header.size() > 1
                && header.size() == body.get(0).size()
                && new HashSet<>(header).size() == header.size()
                && !tiles.isEmpty()
                && TileNames.arePaired(tiles);
    }

    private static boolean countsFrom(int first, List<String> labels) {
        boolean counts = true;
        for (int i = 0; i < labels.size(); i++) {
            counts &= labels.get(i).equals(Integer.toString(first + i));
        }
        return counts;
    }

    private static boolean isLettered(List<String> labels) {
        boolean lettered = true;
        for (int i = 0; i < labels.size(); i++) {
            lettered &= labels.get(i).equalsIgnoreCase(Cell.columnName(i + 1));
        }
        return lettered;
    }
}
