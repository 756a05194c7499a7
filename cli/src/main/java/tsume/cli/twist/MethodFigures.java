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
            "The positions are those of a stage's new pieces that need a turn. Two are one case if turning",
            "or mirroring the board, with the pieces renamed to match, makes them the same.");

    private static final int DECIMALS = 3;

    private MethodFigures() {}

    static String summary(TradeOff priced) {
        return "Mean " + Figures.decimal(priced.price().mean(), DECIMALS) + " turns, worst "
                + priced.price().worst() + ", from " + Figures.counted(priced.positions(), "position") + " in "
                + Figures.counted(priced.cases(), "case") + ".";
    }

    static Map<String, Object> fields(TradeOff priced) {
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put("stages", priced.method().toString());
        figures.put("anyColour", priced.method().isAnyColour());
        figures.put("mean", priced.price().mean());
        figures.put("worst", priced.price().worst());
        // Programs rely on these two names, in which "case" has another meaning.
        figures.put("cases", priced.positions());
        figures.put("shapes", priced.cases());
        return figures;
    }

    static List<String> stageTable(Puzzle puzzle, TradeOff priced) {
        Table table = new Table()
                .right("Stage")
                .left("Target")
                .right("Cases")
                .right("Positions")
                .right("Mean");
        Method method = priced.method();
        for (int index = 0; index < method.stages().size(); index++) {
            Stage stage = method.stages().get(index);
            table.row(
                    index + 1,
                    puzzle.format(stage.target().position()),
                    Figures.whole(stage.cases().size()),
                    Figures.whole(method.positions(index)),
                    Figures.decimal(priced.price().stageMeans().get(index), DECIMALS));
        }
        return table.lines();
    }

    static List<String> table(List<TradeOff> found) {
        Table table = new Table()
                .right("Cases")
                .right("Positions")
                .right("Mean")
                .right("Worst")
                .left("Colours")
                .left("Stages");
        found.forEach(one -> table.row(
                Figures.whole(one.cases()),
                Figures.whole(one.positions()),
                Figures.decimal(one.price().mean(), DECIMALS),
                one.price().worst(),
                one.method().isAnyColour() ? "any" : "fixed",
                one.method()));
        return table.lines();
    }
}
