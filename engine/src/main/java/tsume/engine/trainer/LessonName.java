package tsume.engine.trainer;

import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.format.MethodNotation;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;

/** What tells one {@link Lesson} from another, without its tables. */
public record LessonName(String stages, boolean anyColour, int stage) {
    /** Room for a waypoint before each piece. Each stage costs a search, for which the page waits. */
    private static final int MOST_STAGES = 8;

    /** From {@code stages}, {@code any} and {@code stage}. */
    public static LessonName parse(Params params, Puzzle puzzle) {
        List<Target> targets = targets(params, puzzle);
        int stage = Text.number(params.get("stage", "1"), Lesson.WHOLE, targets.size());
        return new LessonName(MethodNotation.write(puzzle, targets), wantsAnyColour(params), stage);
    }

    static List<Target> targets(Params params, Puzzle puzzle) {
        List<Target> targets = MethodNotation.read(
                puzzle, params.get("stages", puzzle.extras().usualMethod().orElse("")), puzzle.goal());
        // A picture of an empty board would be a stage with nothing to deal.
        targets.removeIf(target -> target.pieces().isEmpty());
        if (targets.size() > MOST_STAGES) {
            throw new BadInput(Problem.TOO_MANY_ITEMS, targets.size(), MOST_STAGES);
        }
        return targets;
    }

    static boolean wantsAnyColour(Params params) {
        return params.isOn("any") || !params.has("stages");
    }

    /** What a query's lesson looks at: one stage's pieces, or all. */
    static Target scope(String query, Puzzle puzzle) {
        Params params = Params.parse(query);
        int stage = parse(params, puzzle).stage();
        return stage == Lesson.WHOLE
                ? new Target(puzzle.goal())
                : targets(params, puzzle).get(stage - 1);
    }

    public String query() {
        return "stages=" + stages + (anyColour ? "&any=1" : "") + "&stage=" + stage;
    }
}
