package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.ArrayList;
import java.util.List;
import tsume.codegen.Inline;
import tsume.engine.twist.format.MethodNotation;
import tsume.engine.twist.method.Method;
import tsume.engine.twist.method.Stage;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;

/** A method's sheet: its price, and one diagram for each case of each stage. */
record MethodView(
        @Inline Outline name,
        List<Outline> suggested,
        int meanThousandths,
        int worst,
        int cases,
        int positions,
        List<StageSheet> stages) {
    private static final int MOST_DIAGRAMS_A_STAGE = 500;

    /** {@code brought} has the pieces that each stage brings home, which for a waypoint is none. */
    record Outline(String notation, boolean anyColour, List<List<String>> brought) {
        static Outline of(OpenPuzzle open, Method method) {
            return of(open, method.toString(), method.isAnyColour());
        }

        static Outline of(OpenPuzzle open, String notation, boolean anyColour) {
            Position goal = open.puzzle().goal();
            List<List<String>> brought = new ArrayList<>();
            Target earlier = Target.of(goal, "");
            for (Target target : MethodNotation.read(open.puzzle(), notation, goal)) {
                brought.add(open.labels(target.fits(goal) ? target.piecesBeyond(earlier) : ""));
                earlier = target;
            }
            return new Outline(notation, anyColour, brought);
        }
    }

    /** {@code pieces} are those that the stage adds. */
    record Aim(String target, List<String> pieces) {
        static Aim of(OpenPuzzle open, Stage stage) {
            return new Aim(open.format(stage.target().position()), open.labels(stage.newPieces()));
        }
    }

    record StageSheet(@Inline Aim aim, int cases, int meanThousandths, List<Diagram> diagrams) {}

    static MethodView of(OpenPuzzle open, Method method) {
        Method.Price price = method.price();
        List<StageSheet> stages = new ArrayList<>();
        int allCases = 0;
        for (Stage stage : method.stages()) {
            List<List<Position>> cases = stage.cases();
            allCases += cases.size();
            List<Diagram> diagrams = cases.size() > MOST_DIAGRAMS_A_STAGE
                    ? List.of()
                    : map(cases, members -> open.diagram(members.get(0), stage.route(members.get(0))));
            int mean = thousandths(price.stageMeans().get(stages.size()));
            stages.add(new StageSheet(Aim.of(open, stage), cases.size(), mean, diagrams));
        }
        return new MethodView(
                Outline.of(open, method),
                map(open.puzzle().extras().methods(), notation -> Outline.of(open, notation, false)),
                thousandths(price.mean()),
                price.worst(),
                allCases,
                method.positions(),
                stages);
    }

    private static int thousandths(double mean) {
        return (int) (1000 * mean + 0.5);
    }
}
