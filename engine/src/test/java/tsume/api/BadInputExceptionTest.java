package tsume.api;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BadInputExceptionTest {
    static List<Arguments> refusals() {
        Board board = Board.parse("AB/BA");
        TwistPuzzle puzzle = TwistPuzzle.named("twiddle-2x2");
        Census census = puzzle.census(Metric.QUARTER, 4);
        TwistPuzzle cube = TwistPuzzle.named("cube-2x2x2");
        TwistSolver solver = cube.solver(Metric.HALF);
        TwistPuzzle gated = TwistPuzzle.parse(TwistSolverTest.GATED_DIAL);
        return List.of(
                refusal("cube-2x2x2", () -> TwistPuzzle.named("cube")),
                refusal("line 1", () -> TwistPuzzle.parse("Set RIM 0 1")),
                refusal("'r'", () -> cube.after(cube.goal(), List.of("r"))),
                refusal("blocked", () -> gated.after(gated.goal(), List.of("A"))),
                refusal("Illegal", () -> gated.census(Metric.HALF, 4)),
                refusal("bracket", () -> cube.scrambled("(R U", note -> {})),
                refusal("'D'", () -> cube.withOnlyMoves(List.of("R", "D"))),
                refusal("no move", () -> cube.withOnlyMoves(List.of())),
                refusal("'EDGE'", () -> cube.ignoring("EDGE")),
                refusal("'0'", () -> cube.solver(Metric.HALF, 0, 1)),
                refusal("'999999999'", () -> cube.solver(Metric.HALF, 999_999_999, 1)),
                refusal("'-2'", () -> cube.solver(Metric.HALF, 1, -2)),
                refusal("'-3'", () -> solver.shortest("R", -3, Duration.ZERO)),
                refusal("'1 2'", () -> solver.any("1 2", Duration.ZERO)),
                refusal("31x2", () -> Board.deal(31, 2, 1, Dealer.PLAIN)),
                refusal("3x3", () -> Board.deal(3, 3, 1, Dealer.PLAIN)),
                refusal("0999-01-01", () -> Board.daily(LocalDate.of(999, 1, 1))),
                refusal("empty", () -> Board.parse("")),
                refusal("A1-B2", () -> board.after(Move.parse("A1-B2"))),
                refusal("C9", () -> board.after(Move.parse("A1-C9"))),
                refusal("'7'", () -> Cell.parse("7")),
                refusal("column 0", () -> new Cell(0, 1)),
                refusal("'A1'", () -> Move.parse("A1")),
                refusal("'rubik'", () -> TwistPuzzle.named("rubik")),
                refusal("no move", () -> TwistPuzzle.parse("goal: AB")),
                refusal("'Z'", () -> puzzle.after("1234", List.of("Z"))),
                refusal("more than 3", () -> puzzle.census(Metric.QUARTER, 3)),
                refusal("'-1'", () -> puzzle.census(Metric.QUARTER, -1)),
                refusal("'3'", () -> census.positionsAt(3)),
                refusal("'123'", () -> census.solve("123")),
                refusal("'1235'", () -> census.bestFirstMoves("1235")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refusals")
    void namesTheValueAndTheMend(String value, ThrowingCallable call) {
        assertThatThrownBy(call).isInstanceOf(BadInputException.class).hasMessageContainingAll(value, "; ");
    }

    private static Arguments refusal(String value, ThrowingCallable call) {
        return arguments(value, call);
    }
}
