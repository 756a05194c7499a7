package tsume.cli.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.cli.common.Output;
import tsume.engine.Text;
import tsume.engine.twist.any.AnyOutcome;
import tsume.engine.twist.format.tws.Scramble;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.solve.SearchOutcome;
import tsume.lab.Figures;

/** What {@code twist solve --any} says about one position. */
record AnyAnswer(Puzzle puzzle, Scramble scramble, AnyOutcome outcome, boolean onlyShortest) {
    /** A longer strip of pictures would push the solution itself off the screen. */
    private static final int MOST_MOVES_DRAWN = 40;

    void print(Output output) {
        output.print(this::fields, this::sections);
    }

    private Output.Fields fields() {
        Output.Fields fields = plain().fields();
        if (outcome instanceof AnyOutcome.Solved solved && !solved.shortest()) {
            fields.with("atLeast", solved.atLeast());
        }
        return fields.with("shortest", outcome instanceof AnyOutcome.Solved solved && solved.shortest());
    }

    private List<List<String>> sections() {
        PositionAnswer plain = plain();
        if (outcome instanceof AnyOutcome.Undecided undecided) {
            return List.of(List.of(
                    plain.name()
                            + " is undecided: time or memory ran out before any solution was found. It needs at least "
                            + Figures.counted(undecided.atLeast(), "move") + ".",
                    onlyShortest
                            ? "With this puzzle's illegal positions, --any can only search for a shortest solution."
                            : "If there is one, a longer --time-limit or more memory may find it."));
        }
        if (!(outcome instanceof AnyOutcome.Solved solved) || solved.moves().isEmpty()) {
            return plain.sections();
        }
        List<String> summary = new ArrayList<>(List.of(
                plain.name() + " is solved in " + Figures.counted(solved.moves().size(), "move")
                        + (solved.shortest()
                                ? ", which is proved shortest."
                                : ", which is not proved shortest. It needs at least "
                                        + Figures.counted(solved.atLeast(), "move") + "."),
                "Solution:          " + Text.join(" ", solved.moves())));
        if (!solved.bestFirstMoves().isEmpty()) {
            summary.add("Best first moves:  " + Text.join(" ", solved.bestFirstMoves()));
        }
        return puzzle.isFlat() && solved.moves().size() <= MOST_MOVES_DRAWN
                ? List.of(summary, plain.drawing(solved.moves()))
                : List.of(summary);
    }

    /** The answer as it would be without {@code --any}, had that found the same. */
    private PositionAnswer plain() {
        SearchOutcome same = new SearchOutcome.Unsolvable();
        if (outcome instanceof AnyOutcome.Solved solved) {
            same = new SearchOutcome.Solved(List.of(solved.moves()), solved.bestFirstMoves(), true);
        } else if (outcome instanceof AnyOutcome.Undecided undecided) {
            same = new SearchOutcome.Undecided(undecided.atLeast());
        }
        return new PositionAnswer(puzzle, scramble, same);
    }
}
