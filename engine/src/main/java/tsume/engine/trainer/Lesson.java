package tsume.engine.trainer;

import java.util.List;
import tsume.engine.Params;
import tsume.engine.twist.method.Method;
import tsume.engine.twist.method.Stage;
import tsume.engine.twist.method.StageEvaluation;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/**
 * Every turn must shorten the present stage of a method.
 *
 * @param stage the one stage to practise, from 1, or {@link #WHOLE}
 * @param cases that stage's
 */
public record Lesson(Method method, int stage, List<List<Position>> cases) implements Grading {
    static final int WHOLE = 0;

    /** From {@code stages} and {@code any}. */
    public static Method parseMethod(Params params, PuzzleTables tables) {
        Puzzle puzzle = tables.puzzle();
        return new Method(
                puzzle,
                tables.distances().metric(),
                LessonName.targets(params, puzzle),
                LessonName.wantsAnyColour(params));
    }

    static Lesson parse(Params params, PuzzleTables tables) {
        int stage = LessonName.parse(params, tables.puzzle()).stage();
        Method method = parseMethod(params, tables);
        return new Lesson(
                method,
                stage,
                stage == WHOLE ? List.of() : method.stages().get(stage - 1).cases());
    }

    @Override
    public StageEvaluation evaluate(Position start) {
        return stage == WHOLE ? method.evaluate(start) : StageEvaluation.ofStage(method, stage - 1, start);
    }

    @Override
    public String query() {
        return new LessonName(method.toString(), method.isAnyColour(), stage).query();
    }

    /** A case of the stage, with the pieces that it does not look at taken from a scramble. */
    Position filledIn(Position wanted, Position scramble) {
        Stage practised = method.stages().get(stage - 1);
        Position position = scramble.after(practised.route(scramble));
        List<Turn> route = practised.route(wanted);
        for (int i = route.size() - 1; i >= 0; i--) {
            position = position.after(route.get(i).inverse());
        }
        return position;
    }
}
