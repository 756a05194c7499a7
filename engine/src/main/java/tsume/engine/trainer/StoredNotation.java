package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Turn;

/** Reads positions and turns only as they are stored: the readers of typed text would make a long history slow to open. */
final class StoredNotation {
    private final Position goal;
    private final Map<String, Turn> turnsByName = new HashMap<>();

    StoredNotation(Puzzle puzzle, Metric metric) {
        goal = puzzle.goal();
        puzzle.turns(metric).forEach(turn -> turnsByName.put(turn.toString(), turn));
    }

    Position position(String pieces) {
        Position position = new Position(pieces);
        if (!position.rearranges(goal)) {
            throw new IllegalArgumentException("Not a position");
        }
        return position;
    }

    List<Turn> turns(String names) {
        List<Turn> turns = new ArrayList<>();
        for (String name : Text.words(names)) {
            Turn turn = turnsByName.get(name);
            if (turn == null) {
                throw new BadInput(Problem.BAD_MOVE, name);
            }
            turns.add(turn);
        }
        return turns;
    }
}
