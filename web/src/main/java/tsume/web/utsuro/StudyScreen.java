package tsume.web.utsuro;

import static tsume.web.utsuro.Utsuro.COURSE;
import static tsume.web.utsuro.Utsuro.PUZZLE;
import static tsume.web.utsuro.Utsuro.TO_GOAL;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.trainer.Lesson;
import tsume.engine.twist.FastestRoutes;
import tsume.engine.twist.FewestTurns;
import tsume.engine.twist.Guide;
import tsume.engine.twist.Position;
import tsume.engine.twist.Tempo;
import tsume.engine.twist.Turn;
import tsume.web.Json;
import tsume.web.Screen;

/** The solver, the atlas and the method sheet. */
public final class StudyScreen implements Screen {
    private @Nullable FastestRoutes latestRoutes;

    @Override
    public Json handle(String command, Params params) {
        return switch (command) {
            case "figure" -> FigureView.of(PUZZLE, Utsuro.LAYOUT, TO_GOAL);
            case "solve" -> solve(PUZZLE.parsePosition(params.get("position")), params);
            case "tempo" -> Utsuro.tempo(Tempo.parse(params));
            case "method" -> MethodView.of(Lesson.parseMethod(params, COURSE));
            case "cases" -> cases(Text.number(params.get("depth"), 0, TO_GOAL.greatest()));
            case "diagrams" ->
                new Json()
                        .putEach(
                                "diagrams",
                                Text.split(params.get("positions"), ","),
                                text -> Utsuro.diagram(PUZZLE.parsePosition(text)));
            default -> throw Screen.unknown(command);
        };
    }

    /** The fastest route if the time of a turn is stated, or else the shortest. */
    private Json solve(Position start, Params params) {
        Guide shortest = FewestTurns.by(TO_GOAL, start);
        if (!params.has("turn")) {
            return steps(shortest);
        }
        Tempo tempo = Tempo.parse(params);
        if (latestRoutes == null || !latestRoutes.tempo().equals(tempo)) {
            latestRoutes = COURSE.fastest(tempo);
        }
        Guide fastest = latestRoutes.guide(start);
        return steps(fastest)
                .put("time", new Json().put("millis", fastest.left()).put("fewestTurns", shortest.left()));
    }

    /** One step before each turn and one at the goal, each with the arrows that are still to come. */
    private static Json steps(Guide start) {
        List<Turn> moves = start.route();
        List<Json> steps = new ArrayList<>();
        Guide guide = start;
        for (int done = 0; done <= moves.size(); done++) {
            steps.add(
                    new Json().put("position", PUZZLE.format(guide.position())).put("best", guide.best()));
            guide = done < moves.size() ? guide.after(moves.get(done)) : guide;
        }
        return Utsuro.diagram(start.position(), moves).put("steps", steps);
    }

    private static Json cases(int depth) {
        List<Object> cases = new ArrayList<>();
        for (List<Position> members : COURSE.casesAt(depth)) {
            List<String> names = new ArrayList<>();
            members.forEach(member -> names.add(PUZZLE.format(member)));
            cases.add(names);
        }
        return new Json().put("depth", depth).put("cases", cases);
    }
}
