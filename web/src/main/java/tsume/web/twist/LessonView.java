package tsume.web.twist;

import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.Params;
import tsume.engine.trainer.Lesson;
import tsume.engine.trainer.LessonName;
import tsume.engine.trainer.Run;
import tsume.engine.twist.method.StageEvaluation;

/** A lesson under way. {@code present} is the stage that the position is in, counted from 1. */
record LessonView(@Inline Title name, int cases, int present, MethodView.Aim aim) {
    /** {@code practised} is a stage, or 0 for the whole method. */
    record Title(@Inline MethodView.Outline method, int practised) {
        /** Needs none of the method's tables. */
        static Title parse(OpenPuzzle open, Params params) {
            LessonName name = LessonName.parse(params, open.puzzle());
            return new Title(MethodView.Outline.of(open, name.stages(), name.anyColour()), name.stage());
        }
    }

    static Optional<LessonView> of(OpenPuzzle open, Run run) {
        if (run.grading().orElse(null) instanceof Lesson lesson
                && run.round().solve().evaluation().orElseThrow() instanceof StageEvaluation at) {
            Title title = new Title(MethodView.Outline.of(open, lesson.method()), lesson.stage());
            MethodView.Aim aim = MethodView.Aim.of(open, at.stage());
            return Optional.of(new LessonView(title, lesson.cases().size(), at.index() + 1, aim));
        }
        return Optional.empty();
    }
}
