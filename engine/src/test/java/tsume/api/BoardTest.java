package tsume.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.shisen.Size;

class BoardTest {
    private static final Duration AMPLE = ChronoUnit.FOREVER.getDuration();

    @ParameterizedTest
    @EnumSource
    void dealsWhatTheEngineDeals(tsume.engine.shisen.Dealer dealer) {
        Board board = Board.deal(14, 8, -7, Dealer.valueOf(dealer.name()));
        assertThat(board).hasToString(dealer.deal(new Size(14, 8), -7).board().toString());
        assertThat(Board.parse(board.toString())).isEqualTo(board).hasSameHashCodeAs(board);
        assertThat(List.of(board.width(), board.height())).containsExactly(14, 8);
    }

    @Test
    void theDailyBoardIsTheDealOfItsDate() {
        assertThat(Board.daily(LocalDate.of(2026, 12, 25))).isEqualTo(Board.deal(12, 7, 20261225, Dealer.SPREAD));
    }

    @Test
    void keepsItsTilesNamesThroughMoves() {
        Board board = Board.parse("동 남 남 동");
        assertThat(board.moves()).containsExactly(Move.parse("d1-a1"), new Move(new Cell(2, 1), Cell.parse("C1")));
        assertThat(board.after(Move.parse("A1-D1")).rows()).containsExactly(List.of(".", "남", "남", "."));
    }

    @Test
    void tilesFallUnderGravity() {
        Board board = Board.parse("A.A/B../..B").withGravity();
        assertThat(board).isEqualTo(Board.parse(".../A.A/B.B").withGravity());
        assertThat(board.after(Move.parse("A3-C3")).rows().get(2)).containsExactly("A", ".", "A");
        for (Move move : board.solve(AMPLE).moves()) {
            board = board.after(move);
        }
        assertThat(board.isCleared()).isTrue();
    }

    @Test
    void provesABoardLost() {
        Solution<Move> solution = Board.parse("AB/BA").solve(AMPLE);
        assertThat(solution.verdict()).isEqualTo(Verdict.UNSOLVABLE);
        assertThat(solution.moves()).isEmpty();
    }

    @Test
    void isUndecidedWithoutTimeOrOnAnInterrupt() {
        Board board = Board.deal(24, 12, 1, Dealer.UNIFORM).withGravity();
        assertThat(board.solve(Duration.ZERO).verdict()).isEqualTo(Verdict.UNDECIDED);
        Thread.currentThread().interrupt();
        Verdict verdict = board.solve(AMPLE).verdict();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(verdict).isEqualTo(Verdict.UNDECIDED);
    }
}
