package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.ArrayList;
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
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Evaluation;
import tsume.engine.twist.table.FastestRoutes;
import tsume.engine.twist.table.Tempo;
import tsume.web.ReaderNote;

/** What needs no run or history: the solver and the method sheet. */
@Commands(value = "twist-study", module = "twist")
public final class StudyScreen {
    private static final int SCRAMBLING_TURNS_A_SLOT = 100;

    /** Without a solution it has no moves and no steps. */
    record Route(
            @Inline Diagram diagram,
            Standing standing,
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
        Rng rng = new Rng(Rng.parseSeed(params.get("seed")), 0);
        if (open.built().isEmpty() && !params.has("depth")) {
            return new Scrambled(open.format(afterRandomTurns(rng)));
        }
        int greatest = open.distances().greatest();
        int nearest = Text.number(params.get("depth", greatest == 0 ? "0" : "1"), 0, greatest);
        int farthest = params.has("depth") ? nearest : greatest;
        return new Scrambled(open.format(open.distances().draw(depth -> depth >= nearest && depth <= farthest, rng)));
    }

    /** The fastest route if the time of a turn is stated, or else the shortest. Without a table, the given moves. */
    public Route solve(Params params) {
        Notes notes = new Notes();
        Position start = open.puzzle().parsePosition(params.get("position"), notes);
        if (open.built().isEmpty()) {
            return along(start, Finding.kept(open.puzzle(), open.metric(), start, params), notes);
        }
        if (!open.distances().canSolve(start)) {
            return along(start, Finding.none(Standing.UNSOLVABLE), notes);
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
        return new Route(
                open.diagram(start, evaluation.route()), Standing.SHORTEST, steps, time, ReaderNote.allOf(notes));
    }

    /** It has no arrows, since a long solution's would bury the picture. */
    private Route along(Position start, Finding finding, Notes notes) {
        List<RouteStep> steps = new ArrayList<>();
        Position position = start;
        for (Turn turn : finding.moves()) {
            steps.add(new RouteStep(open.format(position), List.of()));
            position = position.after(turn);
        }
        if (position.equals(open.puzzle().goal())) {
            steps.add(new RouteStep(open.format(position), List.of()));
        }
        Diagram diagram = new Diagram(open.format(start), finding.moves(), List.of());
        return new Route(diagram, finding.standing(), steps, Optional.empty(), ReaderNote.allOf(notes));
    }

    /** The number of turns varies, or every scramble could have the same parity. */
    private Position afterRandomTurns(Rng rng) {
        List<Permutation> turns = map(open.puzzle().turns(open.metric()), Turn::permutation);
        Position position = open.puzzle().goal();
        int least = SCRAMBLING_TURNS_A_SLOT * position.stickers();
        for (int left = least + rng.below(least); left > 0; left--) {
            position = position.after(turns.get(rng.below(turns.size())));
        }
        return position;
    }
}
