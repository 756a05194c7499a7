package tsume.cli.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.cli.common.Output;
import tsume.cli.text.SolutionDrawing;
import tsume.engine.Text;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.format.tws.Scramble;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.solve.SearchOutcome;
import tsume.engine.twist.table.Evaluation;
import tsume.engine.twist.table.FastestRoutes;
import tsume.engine.twist.table.Tempo;
import tsume.lab.Figures;

/** What {@code twist solve} says about one position. */
record PositionAnswer(Puzzle puzzle, Scramble scramble, SearchOutcome outcome) {
    void printShortest(Output output) {
        output.print(this::fields, this::sections);
    }

    /** The outcome holds one more solution than is listed, if there is one. */
    void printSolutions(int most, Output output) {
        if (!(outcome instanceof SearchOutcome.Solved solved)) {
            boolean none = outcome instanceof SearchOutcome.Unsolvable;
            output.print(() -> fields().with("solutions", List.of()).with("allSolutions", none), this::sections);
            return;
        }
        List<List<String>> listed = solved.solutions().stream()
                .limit(most)
                .map(PositionAnswer::names)
                .toList();
        boolean more = solved.solutions().size() > most;
        output.print(() -> fields().with("solutions", listed).with("allSolutions", solved.finished() && !more), () -> {
            if (solved.moves().isEmpty()) {
                return sections();
            }
            List<String> lines = new ArrayList<>(List.of(Figures.counted(listed.size(), "shortest solution")
                    + (more ? ", and there are more:" : solved.finished() ? " in all:" : " so far:")));
            listed.forEach(moves -> lines.add("  " + String.join(" ", moves)));
            return List.of(summary(solved), lines);
        });
    }

    void printFastest(FastestRoutes routes, Output output) {
        if (!(outcome instanceof SearchOutcome.Solved shortest)
                || shortest.moves().isEmpty()) {
            Integer none = outcome instanceof SearchOutcome.Solved ? 0 : null;
            output.print(() -> fields().with("seconds", none).with("hops", none), this::sections);
            return;
        }
        Evaluation evaluation = routes.evaluate(scramble.position());
        List<Turn> route = evaluation.route();
        output.print(
                () -> fields().with("moves", names(route))
                        .with("bestFirstMoves", names(evaluation.best()))
                        .with("seconds", TempoOptions.seconds(evaluation.left()))
                        .with("hops", Tempo.hops(route)),
                () -> List.of(
                        List.of(
                                name() + " takes " + TempoOptions.seconds(evaluation.left()) + " s: "
                                        + Figures.counted(route.size(), "move") + " and "
                                        + Figures.counted(Tempo.hops(route), "hop") + ". It is mate in "
                                        + shortest.moves().size() + ".",
                                "Fastest route:     " + Text.join(" ", route),
                                "Best first moves:  " + Text.join(" ", evaluation.best())),
                        drawing(route)));
    }

    Output.Fields fields() {
        Output.Fields fields = new Output.Fields();
        if (scramble.name() != null) {
            fields.with("name", scramble.name());
        }
        fields.with("position", puzzle.format(scramble.position()));
        if (outcome instanceof SearchOutcome.Solved solved) {
            fields.with("verdict", "solvable")
                    .with("distance", solved.moves().size())
                    .with("moves", names(solved.moves()))
                    .with("bestFirstMoves", names(solved.bestFirstMoves()));
            return solved.finished() ? fields : fields.with("finished", false);
        }
        fields.with("verdict", outcome instanceof SearchOutcome.Undecided ? "undecided" : "unsolvable")
                .with("distance", null)
                .with("moves", List.of())
                .with("bestFirstMoves", List.of());
        return outcome instanceof SearchOutcome.Undecided undecided
                ? fields.with("atLeast", undecided.atLeast())
                : fields;
    }

    List<List<String>> sections() {
        String name = name();
        if (outcome instanceof SearchOutcome.Undecided undecided) {
            return List.of(List.of(name + " is undecided: time or memory ran out. It needs at least "
                    + Figures.counted(undecided.atLeast(), "move")
                    + ". For a solution that may be longer, add --any."));
        }
        if (!(outcome instanceof SearchOutcome.Solved solved)) {
            return List.of(List.of(name + " is unsolvable: no turns lead to the goal."));
        }
        return puzzle.isFlat() ? List.of(summary(solved), drawing(solved.moves())) : List.of(summary(solved));
    }

    private List<String> summary(SearchOutcome.Solved solved) {
        return solved.moves().isEmpty()
                ? List.of(name() + " is the goal.")
                : List.of(
                        name() + " is mate in " + solved.moves().size() + ".",
                        "Solution:          " + Text.join(" ", solved.moves()),
                        "Best first moves:  " + Text.join(" ", solved.bestFirstMoves())
                                + (solved.finished() ? "" : " (time ran out, so there may be others)"));
    }

    String name() {
        return scramble.name() != null ? scramble.name() : puzzle.format(scramble.position());
    }

    List<String> drawing(List<Turn> turns) {
        return SolutionDrawing.lines(Puzzles.dressed(puzzle), scramble.position(), turns);
    }

    static List<String> names(List<Turn> turns) {
        return turns.stream().map(Turn::toString).toList();
    }
}
