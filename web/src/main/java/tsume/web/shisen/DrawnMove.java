package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.codegen.Inline;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Link;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Route;

/** A pair, and the corners of the path between its tiles. */
record DrawnMove(@Inline Pair pair, int bends, List<Point> path) {
    static DrawnMove of(Move move, int kind, Route route) {
        List<Point> path = new ArrayList<>();
        for (Cell corner : route.corners()) {
            path.add(new Point(corner.column(), corner.row()));
        }
        return new DrawnMove(Pair.of(move, kind), route.bends(), path);
    }

    /** The board must allow the move. */
    static DrawnMove on(Board board, Move move) {
        Link.Open link = (Link.Open) board.link(move.first(), move.second());
        return of(move, board.kind(move.first()), link.route());
    }
}
