package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** Reads what is stored only as it was written: the readers of typed text would make a long history slow to open. */
interface StoredNotation {
    Position position(String pieces);

    List<Turn> turns(String names);

    String grading(String query, ModeRules.Judging judging);

    /** Checks each field against a puzzle. */
    final class OfPuzzle implements StoredNotation {
        private final Puzzle puzzle;
        private final Predicate<Position> isSolvable;
        private final Map<String, Turn> turnsByName = new HashMap<>();

        /** Thousands of attempts share a few gradings, which are slow to check. */
        private final Map<String, String> gradings = new HashMap<>();

        OfPuzzle(Puzzle puzzle, Metric metric, Predicate<Position> isSolvable) {
            this.puzzle = puzzle;
            this.isSolvable = isSolvable;
            for (Turn turn : puzzle.turns(metric)) {
                turnsByName.put(turn.toString(), turn);
                // An undo is stored as the opposite turn, even in a metric that lacks it.
                turnsByName.put(turn.inverse().toString(), turn.inverse());
            }
        }

        @Override
        public Position position(String pieces) {
            Position position = new Position(pieces);
            if (!position.rearranges(puzzle.goal()) || !isSolvable.test(position)) {
                throw new IllegalArgumentException("Not a position");
            }
            return position;
        }

        @Override
        public List<Turn> turns(String names) {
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

        @Override
        public String grading(String query, ModeRules.Judging judging) {
            return gradings.computeIfAbsent(judging + query, key -> Grading.respelled(query, judging, puzzle));
        }
    }

    /** Lets through what only a definition could check. That is checked when the puzzle is next open. */
    final class Unchecked implements StoredNotation {
        @Override
        public Position position(String pieces) {
            return new Position(pieces);
        }

        @Override
        public List<Turn> turns(String names) {
            return List.of();
        }

        @Override
        public String grading(String query, ModeRules.Judging judging) {
            return query;
        }
    }
}
