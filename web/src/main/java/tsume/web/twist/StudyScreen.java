package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.codegen.Commands;
import tsume.codegen.Inline;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.trainer.Lesson;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Evaluation;
import tsume.engine.twist.table.FastestRoutes;
import tsume.engine.twist.table.Tempo;
import tsume.web.ReaderNote;

/** What needs no run or history: the solver and the method sheet. */
@Commands(value = "twist-study", module = "twist")
public final class StudyScreen {
    /** One that is not {@code solvable} has no moves and no steps. */
    record Route(
            @Inline Diagram diagram,
            boolean solvable,
            List<RouteStep> steps,
            Optional<Time> time,
            List<ReaderNote> notes) {}

    record RouteStep(String position, List<Turn> best) {}

    record Time(int millis, int fewestTurns) {}

    record Scrambled(String position) {}

    private final OpenPuzzle open;
    private @Nullable FastestRoutes latestRoutes;

    public StudyScreen(OpenPuzzle open) {
        this.open = open;
    }

    public Tempo tempo(Params params) {
        return Tempo.parse(params);
    }

    public MethodView method(Params params) {
        return MethodView.of(open, Lesson.parseMethod(params, open.tables()));
    }

    public LessonView.Title lesson(Params params) {
        return LessonView.Title.parse(open, params);
    }

    /** The position that the {@code seed} draws, at a {@code depth} or from all that are unsolved. */
    public Scrambled scramble(Params params) {
        int greatest = open.distances().greatest();
        int nearest = Text.number(params.get("depth", greatest == 0 ? "0" : "1"), 0, greatest);
        int farthest = params.has("depth") ? nearest : greatest;
        Rng rng = new Rng(Rng.parseSeed(params.get("seed")), 0);
        return new Scrambled(open.format(open.distances().draw(depth -> depth >= nearest && depth <= farthest, rng)));
    }

    /** The fastest route if the time of a turn is stated, or else the shortest. */
    public Route solve(Params params) {
        Notes notes = new Notes();
        Position start = open.puzzle().parsePosition(params.get("position"), notes);
        if (!open.distances().canSolve(start)) {
            return new Route(
                    open.diagram(start, List.of()), false, List.of(), Optional.empty(), ReaderNote.allOf(notes));
        }
        Evaluation evaluation = open.distances().evaluate(start);
        Optional<Time> time = Optional.empty();
        if (params.has("turn") && open.tables().offersFastest()) {
            Tempo tempo = Tempo.parse(params);
            if (latestRoutes == null || !latestRoutes.tempo().equals(tempo)) {
                latestRoutes = open.tables().fastest(tempo);
            }
            int fewestTurns = evaluation.left();
            evaluation = latestRoutes.evaluate(start);
            time = Optional.of(new Time(evaluation.left(), fewestTurns));
        }
        List<RouteStep> steps =
                map(evaluation.steps(), step -> new RouteStep(open.format(step.position()), step.best()));
        return new Route(open.diagram(start, evaluation.route()), true, steps, time, ReaderNote.allOf(notes));
    }
}
