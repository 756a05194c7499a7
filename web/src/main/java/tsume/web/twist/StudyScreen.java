package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.codegen.Commands;
import tsume.codegen.Inline;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.trainer.Lesson;
import tsume.engine.twist.FastestRoutes;
import tsume.engine.twist.Guide;
import tsume.engine.twist.Position;
import tsume.engine.twist.Tempo;
import tsume.engine.twist.Turn;
import tsume.engine.Notes;
import tsume.web.ReaderNote;

/** What needs no run or history: the solver, the atlas, the method sheet and the checking of preferences. */
@Commands(value = "twist-study", module = "twist")
public final class StudyScreen {
    record Route(@Inline Diagram diagram, List<Step> steps, Optional<Time> time, List<ReaderNote> notes) {}

    record Step(String position, List<Turn> best) {}

    record Time(int millis, int fewestTurns) {}

    record Cases(int depth, List<List<String>> cases) {}

    record Diagrams(List<Diagram> diagrams) {}

    private final OpenPuzzle open;
    private @Nullable FastestRoutes latestRoutes;

    public StudyScreen(OpenPuzzle open) {
        this.open = open;
    }

    public PuzzleView figure() {
        return PuzzleView.of(open);
    }

    public TempoView tempo(Params params) {
        return TempoView.of(Tempo.parse(params));
    }

    public MethodView method(Params params) {
        return MethodView.of(open, Lesson.parseMethod(params, open.course()));
    }

    public LessonView.Name lesson(Params params) {
        return LessonView.Name.parse(open, params);
    }

    /** The fastest route if the time of a turn is stated, or else the shortest. */
    public Route solve(Params params) {
        Notes notes = new Notes();
        Position start = open.puzzle().parsePosition(params.get("position"), notes);
        Guide guide = open.distances().guide(start);
        Optional<Time> time = Optional.empty();
        if (params.has("turn")) {
            Tempo tempo = Tempo.parse(params);
            if (latestRoutes == null || !latestRoutes.tempo().equals(tempo)) {
                latestRoutes = open.course().fastest(tempo);
            }
            int fewestTurns = guide.left();
            guide = latestRoutes.guide(start);
            time = Optional.of(new Time(guide.left(), fewestTurns));
        }
        List<Step> steps = new ArrayList<>();
        guide.steps().forEach(step -> steps.add(new Step(open.format(step.position()), step.best())));
        return new Route(open.diagram(start, guide.route()), steps, time, ReaderNote.allOf(notes));
    }

    public Cases cases(Params params) {
        int depth = Text.number(params.get("depth"), 0, open.distances().greatest());
        List<List<String>> cases = new ArrayList<>();
        for (List<Position> members : open.course().casesAt(depth)) {
            List<String> names = new ArrayList<>();
            members.forEach(member -> names.add(open.format(member)));
            cases.add(names);
        }
        return new Cases(depth, cases);
    }

    public Diagrams diagrams(Params params) {
        List<Diagram> diagrams = new ArrayList<>();
        for (String text : Text.split(params.get("positions"), ",")) {
            diagrams.add(open.diagram(open.puzzle().parsePosition(text)));
        }
        return new Diagrams(diagrams);
    }
}
