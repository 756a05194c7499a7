package tsume.web.shisen;

import tsume.codegen.Tuple;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Move;

/** Two tiles of one kind. */
record Pair(Cells cells, int kind) {
    @Tuple
    record Cells(Cell first, Cell second) {}

    static Pair of(Move move, int kind) {
        return new Pair(new Cells(move.first(), move.second()), kind);
    }
}
