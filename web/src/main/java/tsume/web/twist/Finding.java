package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** The best that is known of a position whose puzzle has no table. No solution has fewer than {@code atLeast} turns. */
record Finding(Standing standing, List<Turn> moves, int atLeast) {
    /** What an earlier search found, which an address keeps as {@code moves}. It proves nothing, and is checked. */
    static Finding kept(Puzzle puzzle, Metric metric, Position start, Params params) {
        List<Turn> moves = map(Text.words(params.get("moves")), move -> puzzle.parseTurn(move, metric));
        if (start.after(moves).equals(puzzle.goal())) {
            return solved(moves, 0);
        }
        if (!moves.isEmpty()) {
            throw new BadInput(Problem.NOT_A_SOLUTION);
        }
        return none(Standing.UNDECIDED);
    }

    static Finding none(Standing why) {
        return new Finding(why, List.of(), 0);
    }

    static Finding solved(List<Turn> moves, int atLeast) {
        return new Finding(moves.size() == atLeast ? Standing.SHORTEST : Standing.UNPROVED, moves, atLeast);
    }

    /** Takes the other solution only if it is shorter, so that the one on screen does not change for nothing. */
    Finding or(List<Turn> other) {
        return standing == Standing.UNDECIDED || other.size() < moves.size() ? solved(other, atLeast) : this;
    }

    Finding needing(int turns) {
        return standing == Standing.UNDECIDED ? new Finding(standing, moves, turns) : solved(moves, turns);
    }
}
