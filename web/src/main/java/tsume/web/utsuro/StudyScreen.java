package tsume.web.utsuro;

import static tsume.web.utsuro.Utsuro.COURSE;
import static tsume.web.utsuro.Utsuro.PUZZLE;
import static tsume.web.utsuro.Utsuro.TO_GOAL;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.twist.Position;
import tsume.engine.twist.Turn;
import tsume.web.Json;
import tsume.web.Screen;

/** The solver and the atlas, which keep no state. */
public final class StudyScreen implements Screen {
    @Override
    public Json handle(String command, Params params) {
        return switch (command) {
            case "figure" -> FigureView.of(PUZZLE, Utsuro.LAYOUT, TO_GOAL);
            case "solve" -> solve(PUZZLE.parsePosition(params.get("position")));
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

    /** One step before each turn and one at the goal, each with the arrows that are still to come. */
    private static Json solve(Position start) {
        List<Turn> moves = TO_GOAL.solve(start);
        List<Json> steps = new ArrayList<>();
        for (int done = 0; done <= moves.size(); done++) {
            Position position = start.after(moves.subList(0, done));
            steps.add(new Json().put("position", PUZZLE.format(position)).put("best", TO_GOAL.bestTurns(position)));
        }
        return Utsuro.diagram(start, moves).put("steps", steps);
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
