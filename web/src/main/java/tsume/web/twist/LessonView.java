package tsume.web.twist;

import tsume.codegen.Inline;
import tsume.engine.Params;
import tsume.engine.trainer.Lesson;
import tsume.engine.trainer.LessonName;
import tsume.engine.twist.method.StageEvaluation;

/** A lesson under way. {@code present} is the stage that the position is in, counted from 1. */
record LessonView(@Inline Name name, int stageCount, int shapes, int present, MethodView.Aim aim) {
    /** {@code practised} is a stage, or 0 for the whole method. */
    record Name(@Inline MethodView.Name method, int practised) {
        /** Needs none of the method's tables. */
        static Name parse(OpenPuzzle open, Params params) {
            LessonName name = LessonName.parse(params, open.puzzle());
            return new Name(new MethodView.Name(name.stages(), name.anyColour()), name.stage());
        }
    }

    static LessonView of(OpenPuzzle open, Lesson lesson, StageEvaluation evaluation) {
        return new LessonView(
                new Name(MethodView.Name.of(lesson.method()), lesson.stage()),
                lesson.method().stages().size(),
                lesson.shapes().size(),
                evaluation.index() + 1,
                MethodView.Aim.of(open, evaluation.stage()));
    }
}
