package tsume.engine.shisen.solver;

import java.util.List;
import java.util.function.BooleanSupplier;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Rules;

/** A way of deciding boards of one size. It reuses its arrays, so each thread needs its own. */
interface Search {
    static Search of(Board board) {
        Rules rules = board.rules();
        return rules.slides() ? new OrderSearch(board.size(), rules) : new PairingSearch(board.size(), rules);
    }

    /** Decides a board, given by cell index, that has an even number of tiles of each kind. */
    Solvability decide(int[] kinds, BooleanSupplier keepGoing);

    /** The winning moves, after a board was found solvable. */
    List<Move> solution();

    /** The steps taken on the current board. */
    int nodes();
}
