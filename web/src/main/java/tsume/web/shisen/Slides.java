package tsume.web.shisen;

import java.util.LinkedHashMap;
import java.util.Map;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Move;

/** Follows each tile through the slide after a move, for the animation. */
final class Slides {
    private Slides() {}

    /** How many columns and rows each tile slid, by the cell where it stopped. Tiles that stayed are left out. */
    static Map<String, Point> after(Move move, Board board) {
        return follow(move, board, false);
    }

    /** Empty unless one board is a move on from the other, whichever came first. */
    static Map<String, Point> between(Board shown, Board next) {
        boolean backwards = next.tileCount() > shown.tileCount();
        Board fuller = backwards ? next : shown;
        if (fuller.rules().slides()) {
            for (Move move : fuller.moves()) {
                if (fuller.after(move).equals(backwards ? shown : next)) {
                    return follow(move, fuller, backwards);
                }
            }
        }
        return Map.of();
    }

    private static Map<String, Point> follow(Move move, Board board, boolean backwards) {
        Map<String, Point> slides = new LinkedHashMap<>();
        if (!board.rules().slides()) {
            return slides;
        }
        // Each tile slides with its own cell's index in place of its kind.
        int[] origins = board.copyOfKinds();
        for (int index = 0; index < origins.length; index++) {
            origins[index] = origins[index] > 0 ? index : origins[index];
        }
        origins[move.first().index()] = 0;
        origins[move.second().index()] = 0;
        board.rules().slide().settle(board.size(), origins);
        for (int index = 0; index < origins.length; index++) {
            if (origins[index] > 0 && origins[index] != index) {
                Cell from = Cell.at(backwards ? index : origins[index]);
                Cell to = Cell.at(backwards ? origins[index] : index);
                slides.put(to.toString(), new Point(to.column() - from.column(), to.row() - from.row()));
            }
        }
        return slides;
    }
}
