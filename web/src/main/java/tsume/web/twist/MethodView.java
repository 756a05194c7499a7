package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.codegen.Inline;
import tsume.engine.twist.method.Method;
import tsume.engine.twist.method.Stage;
import tsume.engine.twist.model.Position;

/** A method's sheet: its price, and one diagram for each shape of each stage. */
record MethodView(
        @Inline Name name,
        List<String> suggested,
        int meanThousandths,
        int worst,
        int shapes,
        int cases,
        List<StageSheet> stages) {
    private static final int MOST_DIAGRAMS_A_STAGE = 500;

    record Name(String notation, boolean anyColour) {
        static Name of(Method method) {
            return new Name(method.toString(), method.isAnyColour());
        }
    }

    /** {@code pieces} are those that the stage adds. */
    record Aim(String target, String pieces) {
        static Aim of(OpenPuzzle open, Stage stage) {
            return new Aim(open.format(stage.target().position()), stage.newPieces());
        }
    }

    record StageSheet(@Inline Aim aim, int shapes, int meanThousandths, List<Diagram> diagrams) {}

    static MethodView of(OpenPuzzle open, Method method) {
        Method.Price price = method.price();
        List<StageSheet> stages = new ArrayList<>();
        int allShapes = 0;
        for (Stage stage : method.stages()) {
            List<List<Position>> shapes = stage.shapes();
            allShapes += shapes.size();
            List<Diagram> diagrams = new ArrayList<>();
            if (shapes.size() <= MOST_DIAGRAMS_A_STAGE) {
                shapes.forEach(members -> diagrams.add(open.diagram(members.get(0), stage.route(members.get(0)))));
            }
            int mean = thousandths(price.stageMeans().get(stages.size()));
            stages.add(new StageSheet(Aim.of(open, stage), shapes.size(), mean, diagrams));
        }
        return new MethodView(
                Name.of(method),
                open.puzzle().extras().methods(),
                thousandths(price.mean()),
                price.worst(),
                allShapes,
                method.cases(),
                stages);
    }

    private static int thousandths(double mean) {
        return (int) (1000 * mean + 0.5);
    }
}
