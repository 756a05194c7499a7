package tsume.lab.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Ring;
import tsume.engine.twist.Turn;

/** A flat puzzle as one set of pieces. They are numbered as they first appear in the goal, and the blank comes last. */
public final class FlatDefinition {
    private final Puzzle puzzle;
    private final PieceSet set;
    private final String pieces;

    public FlatDefinition(Puzzle puzzle) {
        this.puzzle = puzzle;
        set = new PieceSet("SLOT", puzzle.grid().slots(), 1, 0);
        pieces = puzzle.goal().distinctPieces().replace(String.valueOf(Position.BLANK), "") + Position.BLANK;
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public Definition definition() {
        List<Move> moves = new ArrayList<>();
        for (Ring ring : puzzle.rings()) {
            moves.add(new Move(ring.name(), new Permutation(new Turn(ring, 1).destinations(set.size()))));
        }
        return new Definition(puzzle.name(), List.of(set), state(puzzle.goal()), 1, moves, List.of());
    }

    public State state(Position position) {
        State.Builder state = new State.Builder(set.size());
        for (int slot = 0; slot < set.size(); slot++) {
            state.put(set, slot, pieces.indexOf(position.pieces().charAt(slot)), 0);
        }
        return state.build();
    }

    public Position position(State state) {
        StringBuilder position = new StringBuilder();
        for (int slot = 0; slot < set.size(); slot++) {
            position.append(pieces.charAt(state.piece(set, slot)));
        }
        return new Position(position.toString());
    }
}
