package tsume.web.twist;

import tsume.codegen.Inline;
import tsume.engine.Params;
import tsume.engine.trainer.Lesson;
import tsume.engine.trainer.LessonName;
import tsume.engine.twist.method.StageEvaluation;

/** A lesson under way. {@code present} is the stage that the position is in, counted from 1. */
record LessonView(@Inline Title name, int stageCount, int cases, int present, MethodView.Aim aim) {
    /** {@code practised} is a stage, or 0 for the whole method. */
    record Title(@Inline MethodView.Outline method, int practised) {
        /** Needs none of the method's tables. */
        static Title parse(OpenPuzzle open, Params params) {
            LessonName name = LessonName.parse(params, open.puzzle());
            return new Title(MethodView.Outline.of(open, name.stages(), name.anyColour()), name.stage());
        }
    }

    static LessonView of(OpenPuzzle open, Lesson lesson, StageEvaluation evaluation) {
        return new LessonView(
                new Title(MethodView.Outline.of(open, lesson.method()), lesson.stage()),
                lesson.method().stages().size(),
                lesson.cases().size(),
                evaluation.index() + 1,
                MethodView.Aim.of(open, evaluation.stage()));
    }
}
