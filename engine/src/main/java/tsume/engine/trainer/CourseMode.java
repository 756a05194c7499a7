package tsume.engine.trainer;

import java.util.Optional;
import tsume.engine.Params;

/** One exercise of the course. How far the player has come in it is read from their attempts. */
record CourseMode(ByCourse byCourse) implements Mode {
    static final ModeRules RULES =
            ModeRules.of(CourseMode::parse, ModeRules.Judging.AS_TAUGHT).offeredIf(PuzzleTables::offersCourse);

    private static Mode parse(Params params, PuzzleTables tables) {
        return new CourseMode(ByCourse.parse(params, tables));
    }

    @Override
    public Id id() {
        return Id.COURSE;
    }

    @Override
    public Optional<Grading> grading() {
        return Optional.of(byCourse);
    }

    @Override
    public Optional<Task> nextTask(Run run, Moment now) {
        int round = run.tally().round();
        if (round < run.plan().opening().size()) {
            return Mode.super.nextTask(run, now);
        }
        CourseProgress progress = run.progress();
        CourseDeals deals = new CourseDeals(
                byCourse.course(), new Dealer(run.tables(), run.plan().seed(), round));
        return Optional.of(new Task(deals.draw(byCourse.exercise(), progress.won(byCourse.exercise()), progress), ""));
    }

    /** An exercise is explained when it opens, and so is each new card. The very first is learnt by playing. */
    @Override
    public boolean explainsFirst(Run run) {
        Exercise exercise = byCourse.exercise();
        boolean newCard = exercise.step() == CourseStep.DRAWN
                && run.progress().won(exercise) % 2 == 0
                && run.tally().inARow() > 0;
        return (run.tally().round() == 0 && exercise.step() != CourseStep.TURN) || newCard;
    }

    @Override
    public boolean flowsOn() {
        return byCourse.exercise().step() != CourseStep.TIMED;
    }

    @Override
    public boolean isFinished(Run run) {
        return run.hasWonRound() && run.progress().won(byCourse.exercise()) == 0;
    }
}
