package tsume.cli.twist;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tsume.cli.text.Table;
import tsume.engine.twist.method.Method;
import tsume.engine.twist.method.Stage;
import tsume.engine.twist.model.Puzzle;
import tsume.lab.Figures;
import tsume.lab.method.TradeOff;

/** What {@code twist method} says about the methods that it has priced. */
final class MethodFigures {
    static final List<String> COUNTING = List.of(
            "A case is an unsolved placement of a stage's new pieces. Shapes count once the cases that",
            "turning or mirroring the board, with the pieces renamed to match, makes the same.");

    private static final int DECIMALS = 3;

    private MethodFigures() {}

    static String summary(TradeOff priced) {
        return "Mean " + Figures.decimal(priced.price().mean(), DECIMALS) + " turns, worst "
                + priced.price().worst() + ", from " + Figures.counted(priced.cases(), "case") + " in "
                + Figures.counted(priced.shapes(), "shape") + ".";
    }

    static Map<String, Object> fields(TradeOff priced) {
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put("stages", priced.method().toString());
        figures.put("anyColour", priced.method().isAnyColour());
        figures.put("mean", priced.price().mean());
        figures.put("worst", priced.price().worst());
        figures.put("cases", priced.cases());
        figures.put("shapes", priced.shapes());
        return figures;
    }

    static List<String> stageTable(Puzzle puzzle, TradeOff priced) {
        Table table = new Table()
                .right("Stage")
                .left("Target")
                .right("Shapes")
                .right("Cases")
                .right("Mean");
        Method method = priced.method();
        for (int index = 0; index < method.stages().size(); index++) {
            Stage stage = method.stages().get(index);
            table.row(
                    index + 1,
                    puzzle.format(stage.target().position()),
                    Figures.whole(stage.shapes().size()),
                    Figures.whole(method.cases(index)),
                    Figures.decimal(priced.price().stageMeans().get(index), DECIMALS));
        }
        return table.lines();
    }

    static List<String> table(List<TradeOff> found) {
        Table table = new Table()
                .right("Shapes")
                .right("Cases")
                .right("Mean")
                .right("Worst")
                .left("Colours")
                .left("Stages");
        found.forEach(one -> table.row(
                Figures.whole(one.shapes()),
                Figures.whole(one.cases()),
                Figures.decimal(one.price().mean(), DECIMALS),
                one.price().worst(),
                one.method().isAnyColour() ? "any" : "fixed",
                one.method()));
        return table.lines();
    }
}
