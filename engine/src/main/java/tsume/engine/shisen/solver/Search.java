package tsume.engine.shisen.solver;

import java.util.List;
import java.util.function.BooleanSupplier;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;

/** A way of deciding boards of one size. It reuses its arrays, so each thread needs its own. */
interface Search {
    static Search of(Board board) {
        return servesPairings(board) ? new PairingSearch(board.size()) : new OrderSearch(board.size(), board.rules());
    }

    static boolean servesPairings(Board board) {
        return !board.rules().slides()
                && board.rules().hasStandardPaths()
                && board.walls().isEmpty();
    }

    /** Decides a board, given by cell index, that has an even number of tiles of each kind. */
    Solvability decide(int[] kinds, BooleanSupplier keepGoing);

    /** The winning moves, after a board was found solvable. */
    List<Move> solution();

    /** The steps taken on the current board. */
    int nodes();
}
