package tsume.engine.trainer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.twist.Method;
import tsume.engine.twist.MethodNotation;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Stage;
import tsume.engine.twist.StageGuide;
import tsume.engine.twist.Target;
import tsume.engine.twist.Turn;

/**
 * Every turn must shorten the present stage of a method.
 *
 * @param stage the one stage to practise, from 1, or {@link #WHOLE}
 * @param shapes that stage's
 */
public record Lesson(Method method, int stage, List<List<Position>> shapes) implements Grading {
    public static final int WHOLE = 0;

    /** What {@code twist method --search} finds for Utsuro, fewest shapes first. */
    public static final List<String> SUGGESTED =
            List.of("R,G,K,B", "R,B,K,G", "R,G,BK", "R,B,GK", "BK,GR", "KR,GB", "R,GBK");

    private static final String USUAL = "R,G,BK";

    /** From {@code stages} and {@code any}. */
    public static Method parseMethod(Params params, Course course) {
        Puzzle puzzle = course.puzzle();
        List<Target> targets = MethodNotation.read(puzzle, params.get("stages", USUAL), puzzle.goal());
        return new Method(puzzle, course.distances().metric(), targets, params.isOn("any") || !params.has("stages"));
    }

    static Lesson parse(Params params, Course course) {
        Method method = parseMethod(params, course);
        int stage = Text.number(params.get("stage", "1"), WHOLE, method.stages().size());
        return new Lesson(
                method,
                stage,
                stage == WHOLE ? List.of() : method.stages().get(stage - 1).shapes());
    }

    @Override
    public StageGuide guide(Position start) {
        return stage == WHOLE
                ? method.guide(start)
                : new StageGuide(method, stage - 1, method.stages().get(stage - 1), true, start);
    }

    @Override
    public String query() {
        return "&stages=" + method + (method.isAnyColour() ? "&any=1" : "") + "&stage=" + stage;
    }

    /** Its tables follow from its parameters. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lesson that && query().equals(that.query());
    }

    @Override
    public int hashCode() {
        return query().hashCode();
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
