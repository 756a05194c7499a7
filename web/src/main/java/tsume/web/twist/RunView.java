package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.trainer.ByTime;
import tsume.engine.trainer.Grading;
import tsume.engine.trainer.Lesson;
import tsume.engine.trainer.Mistake;
import tsume.engine.trainer.ModeRules;
import tsume.engine.trainer.Moment;
import tsume.engine.trainer.Plan;
import tsume.engine.trainer.Round;
import tsume.engine.trainer.Run;
import tsume.engine.trainer.Solve;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Guide;
import tsume.engine.twist.Position;
import tsume.engine.twist.StageGuide;
import tsume.engine.twist.Turn;
import tsume.web.Json;

/** Describes a run. It tells the best moves only where the mode allows hints or the round is over. */
final class RunView {
    private final OpenPuzzle puzzle;
    private final Run run;
    private final Optional<Distances> toWaypoint;

    RunView(OpenPuzzle puzzle, Run run) {
        this.puzzle = puzzle;
        this.run = run;
        toWaypoint = run.plan().mode().waypoint().map(via -> new Distances(puzzle.puzzle(), puzzle.distances().metric(), via));
    }

    Run run() {
        return run;
    }

    Json describe(Moment now) {
        Plan plan = run.plan();
        Params options = new Params(plan.mode().options(puzzle.puzzle()));
        Round round = run.round();
        Solve solve = round.solve();
        boolean covered = !round.isOver() && !round.canTurn();
        boolean won = solve.outcome() == Solve.Outcome.WON;
        Json view = new Json()
                .put("run", run.id())
                .put("mode", plan.mode().name())
                .put("status", covered ? "paused" : solve.outcome())
                .put("waiting", !round.isRevealed())
                .put("position", covered ? null : puzzle.format(solve.position()))
                .put("start", covered ? null : puzzle.format(solve.start()))
                .put("optimum", plan.rules().isRace() && !round.isOver() ? null : optimum(solve.start()))
                .put("moves", round.line())
                .put("canTurn", round.canTurn())
                .put("canUndo", round.canUndo())
                .put("running", round.isRunning())
                .put("millis", round.millis(now.ticks()))
                .put(
                        "flowsOn",
                        won
                                && plan.mode().flowsOn()
                                && !run.isSecondTry()
                                && !round.line().isEmpty())
                .put("offersHints", plan.mode().offersHints() && (round.canTurn() || !round.isOver()))
                .put("offersNewRun", run.offersNewRun())
                .put("secondTry", run.isSecondTry())
                .put("practice", run.isPractice())
                .put("round", run.tally().round())
                .put("played", run.tally().played())
                .put("solved", run.tally().solved())
                .put("inARow", run.tally().inARow())
                .put("link", Text.keyword(run.shared().mode().name()) + "?" + Text.join("&", run.shared().link(puzzle.puzzle())))
                .put("depths", options.has("from") ? List.of(Text.digits(options.get("from"))) : plan.mode().depths())
                .put("cases", Text.words(options.get("cases"), ","))
                .put("pace", Text.digits(options.get("pace", "1")))
                .put("waypoint", plan.mode().waypoint().map(puzzle::diagram).map(DiagramJson::of))
                .put("waypointAhead", solve.waypointAhead().isPresent());
        if (!covered && plan.mode().offersHints()) {
            Guide guide = guideAt(solve.position(), solve);
            view.put("hint", new Json().put("distance", guide.left()).put("best", guide.best()));
        }
        Grading grading = run.grading().orElse(null);
        if (grading instanceof Lesson lesson && solve.guide().orElseThrow() instanceof StageGuide guide) {
            view.put("lesson", LessonViewJson.of(LessonView.of(puzzle, lesson, guide)));
        } else if (grading instanceof ByTime byTime) {
            view.put("tempo", TempoViewJson.of(TempoView.of(byTime.routes().tempo())))
                    .put("fastestMillis", byTime.guide(solve.start()).left());
        }
        if (round.isOver()) {
            view.put("result", result(round, now));
        }
        return withHistory(view, now);
    }

    private Json withHistory(Json view, Moment now) {
        ModeRules mode = run.plan().rules();
        if (mode.keepsStreaks()) {
            view.put("longestStreak", run.bests().longestStreak());
        } else if (mode.isRace()) {
            // Best averages read the whole history, which a turn in the middle of a solve must not wait for.
            view.put(
                    "times",
                    RecordsView.times(run.bests().times(), !run.round().isRunning()));
        } else if (run.plan().mode().readsReviewQueue()) {
            view.put(
                    "queue",
                    ProgressScreen.queue(run.queue(), now.epochMillis()).put("exhausted", run.isExhausted()));
        }
        return view;
    }

    private Json result(Round round, Moment now) {
        Solve solve = round.solve();
        double thinking = round.thinkingMillis(now.ticks());
        boolean lost = solve.outcome() == Solve.Outcome.LOST;
        // Where any turn is allowed, a loss is a giving up, and what the runner wants is the way on from there.
        Mistake givenUp = new Mistake(solve.position(), Optional.empty());
        Mistake ending = run.plan().rules().isStrict() ? solve.mistake().orElse(givenUp) : givenUp;
        return new Json()
                .put("thinkingMillis", thinking)
                .put("turningMillis", round.millis(now.ticks()) - thinking)
                .put("extraTurns", round.line().size() - optimum(solve.start()))
                .put("record", run.setRecord())
                .put("shortest", shortest(solve.start()))
                .put("retriesMidway", run.retriesMidway())
                .put("mistake", lost ? mistake(ending, guideAt(ending.position(), solve)) : null);
    }

    /** By turns, an option's distance is what it leaves. By time, it is all that is left, the option included. */
    private Json mistake(Mistake mistake, Guide guide) {
        Position position = mistake.position();
        int spent = run.grading().orElse(null) instanceof ByTime ? 0 : 1;
        Function<Turn, Object> option = turn -> new Json()
                .put("move", turn)
                .put("position", puzzle.format(position.after(turn)))
                .put("distance", guide.leftVia(turn) - spent);
        return new Json()
                .put("position", puzzle.format(position))
                .put("distance", guide.left())
                .put("played", mistake.played().map(option))
                .putEach("best", guide.best(), option)
                .put("solution", guide.route());
    }

    private Guide guideAt(Position position, Solve solve) {
        Distances leg = solve.waypointAhead().isPresent() ? toWaypoint.orElseThrow() : puzzle.distances();
        return solve.guide().orElse(leg.guide(position));
    }

    /** The best route from there: by the grading, or by way of the waypoint, if there is one. */
    private List<Turn> shortest(Position start) {
        if (run.grading().isPresent()) {
            return run.grading().get().guide(start).route();
        }
        List<Turn> turns = new ArrayList<>();
        toWaypoint.ifPresent(leg -> turns.addAll(leg.solve(start)));
        turns.addAll(puzzle.distances().solve(start.after(turns)));
        return turns;
    }

    private int optimum(Position start) {
        return shortest(start).size();
    }
}
