package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.trainer.ByCourse;
import tsume.engine.trainer.Glance;
import tsume.engine.trainer.MissedShortcut;
import tsume.engine.trainer.Run;
import tsume.engine.trainer.Solve;
import tsume.engine.twist.method.RuleEvaluation;
import tsume.engine.twist.method.Stage;
import tsume.engine.twist.method.StageEvaluation;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Evaluation;

/**
 * What a round that has ended can teach.
 *
 * @param answer after a miss in the course or in Stages
 * @param missed a shortcut that the player knows and did not take
 */
record Teaching(Optional<Answer> answer, Optional<Missed> missed) {
    /**
     * The card that applied.
     *
     * @param wrongAt the place in it of the turn that was wanted, or -1 if none was
     * @param lookAlike whether it is the solution of the mate that the position only resembles
     */
    record Answer(Playback playback, int wrongAt, Optional<CardView> card, boolean lookAlike) {}

    /** {@code saving} is 0 where the round was lost. */
    record Missed(CardView card, int saving) {}

    static Teaching of(OpenPuzzle open, Run run) {
        Solve solve = run.round().solve();
        boolean lost = solve.outcome() == Solve.Outcome.LOST;
        return new Teaching(
                lost ? solve.evaluation().flatMap(evaluation -> answer(open, run, evaluation)) : Optional.empty(),
                MissedShortcut.in(run)
                        .map(missed -> new Missed(CardView.of(open, missed.position()), missed.saving())));
    }

    private static Optional<Answer> answer(OpenPuzzle open, Run run, Evaluation evaluation) {
        Position start = run.round().solve().start();
        Target whole = new Target(open.puzzle().goal());
        if (evaluation instanceof Glance glance) {
            Position mate = glance.isLookAlike() ? glance.resembled().orElse(start) : start;
            Playback playback = Playback.of(open, start, open.distances().solve(mate), whole);
            return Optional.of(
                    new Answer(playback, glance.isLookAlike() ? -1 : 0, Optional.empty(), glance.isLookAlike()));
        }
        if (evaluation instanceof RuleEvaluation rule && run.grading().orElseThrow() instanceof ByCourse byCourse) {
            Optional<CardView> card = byCourse.shortcutAt(rule.leg().start()).map(at -> CardView.of(open, at));
            return Optional.of(
                    new Answer(CourseView.playback(open, byCourse, start, rule.leg()), rule.played(), card, false));
        }
        if (evaluation instanceof StageEvaluation stages) {
            Stage stage = stages.stage();
            List<Turn> turns = new ArrayList<>(stages.played());
            turns.addAll(stage.route(stages.position()));
            Playback playback = Playback.of(open, stages.stageStart(), turns, stage.target());
            return Optional.of(new Answer(playback, stages.played().size(), Optional.empty(), false));
        }
        return Optional.empty();
    }
}
