package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;

/** A board to draw. Its {@code kinds} are in reading order, with 0 for an empty cell. */
record BoardView(int width, int height, List<String> columns, List<Integer> kinds) {
    static BoardView of(Board board) {
        List<String> columns = new ArrayList<>();
        for (int column = 1; column <= board.size().width(); column++) {
            columns.add(Cell.columnName(column));
        }
        List<Integer> kinds = new ArrayList<>();
        for (int[] row : board.rows()) {
            for (int kind : row) {
                kinds.add(kind);
            }
        }
        return new BoardView(board.size().width(), board.size().height(), columns, kinds);
    }
}
