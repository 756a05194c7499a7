package tsume.web.twist;

import static tsume.web.twist.Utsuro.COURSE;
import static tsume.web.twist.Utsuro.PUZZLE;
import static tsume.web.twist.Utsuro.TO_GOAL;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.trainer.Lesson;
import tsume.engine.twist.FastestRoutes;
import tsume.engine.twist.Guide;
import tsume.engine.twist.Position;
import tsume.engine.twist.Tempo;
import tsume.web.Json;
import tsume.web.NotesView;
import tsume.web.Screen;

/** What needs no run or history: the solver, the atlas, the method sheet and the checking of preferences. */
public final class StudyScreen implements Screen {
    private @Nullable FastestRoutes latestRoutes;

    @Override
    public Json handle(String command, Params params) {
        return switch (command) {
            case "figure" -> FigureView.of(PUZZLE, Utsuro.LAYOUT, TO_GOAL);
            case "solve" -> solveTyped(params);
            case "tempo" -> Utsuro.tempo(Tempo.parse(params));
            case "keys" -> keys(params);
            case "method" -> MethodView.of(Lesson.parseMethod(params, COURSE));
            case "lesson" -> MethodView.lessonName(params);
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

    private Json solveTyped(Params params) {
        Notes notes = new Notes();
        return solve(PUZZLE.parsePosition(params.get("position"), notes), params)
                .put("notes", NotesView.of(notes));
    }

    /** The fastest route if the time of a turn is stated, or else the shortest. */
    private Json solve(Position start, Params params) {
        Guide shortest = TO_GOAL.guide(start);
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

    private static Json steps(Guide start) {
        return Utsuro.diagram(start.position(), start.route())
                .putEach(
                        "steps",
                        start.steps(),
                        step -> new Json()
                                .put("position", PUZZLE.format(step.position()))
                                .put("best", step.best()));
    }

    /** The {@code stored} bindings, once any {@code action} has been given the key with that {@code code}. */
    private static Json keys(Params params) {
        KeyBindings keys = KeyBindings.read(params.get("stored"));
        return new Json()
                .put("accepted", params.has("action") && keys.bind(params.get("action"), params.get("code")))
                .put("stored", keys)
                .putEach(
                        "bindings",
                        KeyBindings.ACTIONS,
                        action -> new Json().put("action", action).put("code", keys.codeOf(action)));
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
