package tsume.engine.trainer;

import java.util.List;
import java.util.Optional;
import tsume.engine.Params;
import tsume.engine.twist.model.Position;

/** Sudden death on the cases that are due, each judged as it was when it was missed. */
record ReviewMode() implements Mode {
    static final ModeRules RULES =
            ModeRules.of(ReviewMode::parse, ModeRules.Judging.AS_MISSED).countedAs(Statistics.Kind.MATES);

    private static final int MOST_SHARED = 50;

    private static Mode parse(Params params, PuzzleTables tables) {
        return new ReviewMode();
    }

    @Override
    public Id id() {
        return Id.REVIEW;
    }

    /** Turned or mirrored, a stage's case would belong to other colours than the stage's, so a graded one stays as it is. */
    @Override
    public Optional<Task> nextTask(Run run, Moment now) {
        Dealer dealer = new Dealer(run.tables(), run.plan().seed(), run.tally().round());
        return run.queue()
                .take(now.epochMillis())
                .map(card -> card.grading()
                        .map(grading -> new Task(card.position(), grading))
                        .orElseGet(() -> new Task(dealer.inAnyOrientation(card.position()), "")));
    }

    @Override
    public boolean flowsOn() {
        return true;
    }

    @Override
    public boolean readsReviewQueue() {
        return true;
    }

    @Override
    public int positionsKept() {
        return MOST_SHARED;
    }

    /** A review queue is private, so its positions are spelled out as a drill. */
    @Override
    public Plan shared(Plan plan, List<Position> dealt) {
        return new Plan(new DrillMode(List.of(), List.of()), plan.seed(), List.copyOf(dealt));
    }
}
