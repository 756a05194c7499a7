package tsume.web.twist;

import tsume.codegen.Inline;
import tsume.engine.trainer.CourseProgress;
import tsume.engine.trainer.CourseStep;
import tsume.engine.trainer.Exercise;
import tsume.engine.trainer.Mode;

/** An exercise of the course, with the address that opens it. */
record ExerciseLink(@Inline PageLink link, CourseStep step, CourseStep.Chapter chapter, boolean finished) {
    static ExerciseLink of(OpenPuzzle open, CourseProgress progress, Exercise exercise) {
        return new ExerciseLink(
                PageLink.of(Mode.Id.COURSE, exercise.link(open.puzzle())),
                exercise.step(),
                exercise.step().chapter(),
                exercise.step().chapter() != CourseStep.Chapter.PACE && progress.hasFinished(exercise));
    }
}
