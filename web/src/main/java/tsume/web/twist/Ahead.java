package tsume.web.twist;

import java.util.List;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.trainer.CourseStep;
import tsume.engine.trainer.Exercise;
import tsume.engine.trainer.Mode;
import tsume.engine.trainer.Moment;
import tsume.engine.trainer.Run;

/** Where a run that has nothing left to do leads: to the review of what the course has missed, or on in the course. */
record Ahead(@Inline PageLink link, Optional<CourseStep> step) {
    static Optional<Ahead> of(OpenPuzzle open, Run run, Moment now) {
        boolean finished = run.plan().mode().isFinished(run);
        if (finished && run.wholeQueue().awaitsCourse(now.epochMillis())) {
            return Optional.of(new Ahead(PageLink.of(Mode.Id.REVIEW, List.of()), Optional.empty()));
        }
        if (finished
                || (run.isExhausted()
                        && open.tables().offersCourse()
                        && run.progress().hasBegun())) {
            Exercise next = run.progress().next();
            return Optional.of(
                    new Ahead(PageLink.of(Mode.Id.COURSE, next.link(open.puzzle())), Optional.of(next.step())));
        }
        return Optional.empty();
    }
}
