package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Params;
import tsume.engine.trainer.Lesson;
import tsume.engine.trainer.LessonName;
import tsume.engine.twist.Method;
import tsume.engine.twist.Position;
import tsume.engine.twist.Stage;
import tsume.engine.twist.StageGuide;
import tsume.web.Json;

/** A method's sheet: its price, and one diagram for each shape of each stage. */
final class MethodView {
    private static final int MOST_DIAGRAMS_A_STAGE = 500;

    private MethodView() {}

    static Json of(Method method) {
        Method.Price price = method.price();
        List<Json> stages = new ArrayList<>();
        int allShapes = 0;
        for (Stage stage : method.stages()) {
            List<List<Position>> shapes = stage.shapes();
            allShapes += shapes.size();
            stages.add(aim(stage)
                    .put("shapes", shapes.size())
                    .put("meanThousandths", thousandths(price.stageMeans().get(stages.size())))
                    .putEach(
                            "diagrams",
                            shapes.size() > MOST_DIAGRAMS_A_STAGE ? List.<List<Position>>of() : shapes,
                            members -> Utsuro.diagram(members.get(0), stage.route(members.get(0)))));
        }
        return name(method)
                .put("suggested", Lesson.SUGGESTED)
                .put("meanThousandths", thousandths(price.mean()))
                .put("worst", price.worst())
                .put("shapes", allShapes)
                .put("cases", method.cases())
                .put("stages", stages);
    }

    static Json lesson(Lesson lesson, StageGuide guide) {
        return name(lesson.method())
                .put("stageCount", lesson.method().stages().size())
                .put("practised", lesson.stage())
                .put("shapes", lesson.shapes().size())
                .put("present", guide.index() + 1)
                .put("aim", aim(guide.stage()));
    }

    /** Needs none of the method's tables. */
    static Json lessonName(Params params) {
        LessonName name = LessonName.parse(params, Utsuro.PUZZLE);
        return name(name.stages(), name.anyColour()).put("practised", name.stage());
    }

    private static Json name(String notation, boolean anyColour) {
        return new Json().put("notation", notation).put("anyColour", anyColour);
    }

    private static Json name(Method method) {
        return name(method.toString(), method.isAnyColour());
    }

    private static Json aim(Stage stage) {
        return new Json()
                .put("target", Utsuro.PUZZLE.format(stage.target().position()))
                .put("pieces", stage.newPieces());
    }

    private static int thousandths(double mean) {
        return (int) (1000 * mean + 0.5);
    }
}
