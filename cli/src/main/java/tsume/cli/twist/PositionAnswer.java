package tsume.cli.twist;

import java.util.List;
import tsume.cli.common.Output;
import tsume.cli.text.SolutionDrawing;
import tsume.engine.Text;
import tsume.engine.twist.FastestRoutes;
import tsume.engine.twist.Guide;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Puzzles;
import tsume.engine.twist.Tempo;
import tsume.engine.twist.Turn;
import tsume.lab.Figures;
import tsume.lab.twist.FlatDefinition;
import tsume.lab.twist.Move;
import tsume.lab.twist.State;
import tsume.lab.twist.solve.Outcome;
import tsume.lab.twist.tws.Scramble;

/** What {@code twist solve} says about one position. */
record PositionAnswer(ChosenPuzzle puzzle, Metric metric, Scramble scramble, Outcome outcome) {
    void printShortest(Output output) {
        output.print(this::fields, this::sections);
    }

    void printFastest(FastestRoutes routes, Output output) {
        if (!(outcome instanceof Outcome.Solved shortest) || shortest.moves().isEmpty()) {
            Integer none = outcome instanceof Outcome.Solved ? 0 : null;
            output.print(() -> fields().with("seconds", none).with("hops", none), this::sections);
            return;
        }
        FlatDefinition flat = puzzle.flat().orElseThrow();
        Guide guide = routes.guide(flat.position(scramble.state()));
        List<Turn> route = guide.route();
        output.print(
                () -> fields().with("moves", route.stream().map(Turn::toString).toList())
                        .with(
                                "bestFirstMoves",
                                guide.best().stream().map(Turn::toString).toList())
                        .with("seconds", TempoOptions.seconds(guide.left()))
                        .with("hops", Tempo.hops(route)),
                () -> List.of(
                        List.of(
                                name() + " takes " + TempoOptions.seconds(guide.left()) + " s: "
                                        + Figures.counted(route.size(), "move") + " and "
                                        + Figures.counted(Tempo.hops(route), "hop") + ". It is mate in "
                                        + shortest.moves().size() + ".",
                                "Fastest route:     " + Text.join(" ", route),
                                "Best first moves:  " + Text.join(" ", guide.best())),
                        SolutionDrawing.lines(Puzzles.dressed(flat.puzzle()), guide.position(), route)));
    }

    private Output.Fields fields() {
        Output.Fields fields = new Output.Fields();
        if (scramble.name() != null) {
            fields.with("name", scramble.name());
        }
        fields.with("position", puzzle.format(scramble.state()));
        if (outcome instanceof Outcome.Solved solved) {
            return fields.with("verdict", "solvable")
                    .with("distance", solved.moves().size())
                    .with("moves", names(solved.moves()))
                    .with("bestFirstMoves", names(solved.bestFirstMoves()));
        }
        fields.with("verdict", outcome instanceof Outcome.Undecided ? "undecided" : "unsolvable")
                .with("distance", null)
                .with("moves", List.of())
                .with("bestFirstMoves", List.of());
        return outcome instanceof Outcome.Undecided undecided ? fields.with("atLeast", undecided.atLeast()) : fields;
    }

    private List<List<String>> sections() {
        String name = name();
        if (outcome instanceof Outcome.Undecided undecided) {
            return List.of(List.of(name + " is undecided: time or memory ran out. It needs at least "
                    + Figures.counted(undecided.atLeast(), "move") + "."));
        }
        if (!(outcome instanceof Outcome.Solved solved)) {
            return List.of(List.of(name + " is unsolvable: no turns lead to the goal."));
        }
        List<String> summary = solved.moves().isEmpty()
                ? List.of(name + " is the goal.")
                : List.of(
                        name + " is mate in " + solved.moves().size() + ".",
                        "Solution:          " + String.join(" ", names(solved.moves())),
                        "Best first moves:  " + String.join(" ", names(solved.bestFirstMoves())));
        return puzzle.flat()
                .map(flat -> List.of(summary, drawing(flat, scramble.state(), solved.moves())))
                .orElse(List.of(summary));
    }

    private String name() {
        return scramble.name() != null ? scramble.name() : puzzle.format(scramble.state());
    }

    private List<String> drawing(FlatDefinition flat, State start, List<Move> moves) {
        List<Turn> turns = moves.stream()
                .map(move -> flat.puzzle().parseTurn(move.name(), metric))
                .toList();
        return SolutionDrawing.lines(Puzzles.dressed(flat.puzzle()), flat.position(start), turns);
    }

    private static List<String> names(List<Move> moves) {
        return moves.stream().map(Move::name).toList();
    }
}
