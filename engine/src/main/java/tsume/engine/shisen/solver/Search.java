package tsume.engine.shisen.solver;

import java.util.List;
import java.util.function.BooleanSupplier;
import tsume.engine.shisen.Gravity;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Size;

/** A way of deciding boards of one size. It reuses its arrays, so each thread needs its own. */
interface Search {
    static Search of(Size size, Gravity gravity) {
        return gravity == Gravity.ON ? new OrderSearch(size) : new PairingSearch(size);
    }

    /** Decides a board, given by cell index, that has an even number of tiles of each kind. */
    Solvability decide(int[] kinds, BooleanSupplier keepGoing);

    /** The winning moves, after a board was found solvable. */
    List<Move> solution();

    /** The steps taken on the current board. */
    int nodes();
}
