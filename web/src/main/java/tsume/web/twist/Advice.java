package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.trainer.ByTime;
import tsume.engine.trainer.Mistake;
import tsume.engine.trainer.Moment;
import tsume.engine.trainer.Round;
import tsume.engine.trainer.Run;
import tsume.engine.trainer.Solve;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Guide;
import tsume.engine.twist.Position;
import tsume.engine.twist.Turn;

/** The best play in a run's present round: by its grading, or by way of its waypoint, if it has one. */
final class Advice {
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

    private final OpenPuzzle open;
    private final Run run;
    private final Optional<Distances> toWaypoint;

    Advice(OpenPuzzle open, Run run) {
        this.open = open;
        this.run = run;
        toWaypoint = run.plan().mode().waypoint().map(via -> new Distances(open.puzzle(), open.distances().metric(), via));
    }

    int optimum() {
        boolean direct = run.grading().isEmpty() && toWaypoint.isEmpty();
        return direct ? open.distances().of(solve().start()) : shortest().size();
    }

    Hint hint() {
        Guide guide = guideAt(solve().position());
        return new Hint(guide.left(), guide.best());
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
        Guide guide = guideAt(mistake.position());
        List<Option> best = new ArrayList<>();
        guide.best().forEach(turn -> best.add(option(guide, turn)));
        return new Correction(
                open.format(mistake.position()), guide.left(), mistake.played().map(turn -> option(guide, turn)), best, guide.route());
    }

    private Option option(Guide guide, Turn turn) {
        int spent = run.grading().orElse(null) instanceof ByTime ? 0 : 1;
        return new Option(turn, open.format(guide.position().after(turn)), guide.leftVia(turn) - spent);
    }

    private Guide guideAt(Position position) {
        Distances leg = solve().waypointAhead().isPresent() ? toWaypoint.orElseThrow() : open.distances();
        return solve().guide().orElse(leg.guide(position));
    }

    private List<Turn> shortest() {
        Position start = solve().start();
        if (run.grading().isPresent()) {
            return run.grading().get().guide(start).route();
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
