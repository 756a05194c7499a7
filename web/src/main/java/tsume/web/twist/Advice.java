package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.trainer.ByTime;
import tsume.engine.trainer.Mistake;
import tsume.engine.trainer.Moment;
import tsume.engine.trainer.Round;
import tsume.engine.trainer.Run;
import tsume.engine.trainer.Solve;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Evaluation;

/** The best play in a run's present round: by its grading, or by way of its waypoint, if it has one. */
record Advice(OpenPuzzle open, Run run, Optional<Distances> toWaypoint) {
    record Hint(int distance, List<Turn> best) {}

    record RoundEnd(
            double thinkingMillis,
            double turningMillis,
            int extraTurns,
            boolean record,
            List<Turn> shortest,
            boolean retriesMidway,
            Optional<Correction> mistake) {}

    /** Nothing was {@code played} by a runner who gave up. */
    record Correction(String position, int distance, Optional<Option> played, List<Option> best, List<Turn> solution) {}

    /** By turns, its distance is what it leaves. By time, it is all that is left, the turn included. */
    record Option(Turn move, String position, int distance) {}

    static Advice on(OpenPuzzle open, Run run) {
        Optional<Position> waypoint = run.plan().mode().waypoint();
        return new Advice(open, run, waypoint.map(via -> new Distances(open.puzzle(), open.metric(), via)));
    }

    int optimum() {
        boolean direct = run.grading().isEmpty() && toWaypoint.isEmpty();
        return direct ? open.distances().of(solve().start()) : shortest().size();
    }

    Hint hint() {
        Evaluation evaluation = guideAt(solve().position());
        return new Hint(evaluation.left(), evaluation.best());
    }

    RoundEnd ending(Moment now) {
        Round round = run.round();
        double thinking = round.thinkingMillis(now.ticks());
        List<Turn> shortest = shortest();
        return new RoundEnd(
                thinking,
                round.millis(now.ticks()) - thinking,
                round.line().size() - shortest.size(),
                run.setRecord(),
                shortest,
                run.retriesMidway(),
                solve().outcome() == Solve.Outcome.LOST ? Optional.of(correction()) : Optional.empty());
    }

    /** Where any turn is allowed, a loss is a giving up, and what the runner wants is the way on from there. */
    private Correction correction() {
        Mistake givenUp = new Mistake(solve().position(), Optional.empty());
        Mistake mistake = run.plan().rules().isStrict() ? solve().mistake().orElse(givenUp) : givenUp;
        Evaluation evaluation = guideAt(mistake.position());
        return new Correction(
                open.format(mistake.position()),
                evaluation.left(),
                mistake.played().map(turn -> option(evaluation, turn)),
                map(evaluation.best(), turn -> option(evaluation, turn)),
                evaluation.route());
    }

    private Option option(Evaluation evaluation, Turn turn) {
        int spent = run.grading().orElse(null) instanceof ByTime ? 0 : 1;
        return new Option(turn, open.format(evaluation.position().after(turn)), evaluation.leftVia(turn) - spent);
    }

    private Evaluation guideAt(Position position) {
        Distances leg = solve().waypointAhead().isPresent() ? toWaypoint.orElseThrow() : open.distances();
        return solve().evaluation().orElse(leg.evaluate(position));
    }

    private List<Turn> shortest() {
        Position start = solve().start();
        if (run.grading().isPresent()) {
            return run.grading().get().evaluate(start).route();
        }
        List<Turn> turns = new ArrayList<>();
        toWaypoint.ifPresent(leg -> turns.addAll(leg.solve(start)));
        turns.addAll(open.distances().solve(start.after(turns)));
        return turns;
    }

    private Solve solve() {
        return run.round().solve();
    }
}
