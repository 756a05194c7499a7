package tsume.engine.shisen.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.game.ActionLog.Timing;

class ActionLogTest {
    private static final Board BOARD = Board.parse("AABBCCDD");

    @Test
    void aStepIsTimedFromWhenItsBoardCameUpAndPausesDoNotCount() {
        Game game = new Game(BOARD, GameMode.practice(), 500);
        game.perform(Action.parse("A1-B1"), 1_500);
        game.perform(Action.parse("G1-H1"), 2_000);
        game.perform(Action.Aid.UNDO, 2_500);
        game.pause(3_000);
        game.resume(13_000);
        game.perform(Action.Aid.HINT, 14_000);
        game.perform(Action.parse("C1-D1"), 15_000);
        assertThat(game.line().timings())
                .containsExactly(Optional.of(new Timing(0, 1_000, false)), Optional.of(new Timing(2_000, 4_500, true)));
        assertThat(game.log().timesText()).isEqualTo("0 1000 500 500 1500 1000");
        assertThat(ActionLog.parse(game.log().actionsText(), game.log().timesText()))
                .isEqualTo(game.log());
    }

    @Test
    void aGameSavedWithoutTimesGetsNoneForItsPast() {
        Game game = Game.replay(BOARD, GameMode.practice(), ActionLog.parse("A1-B1", ""), 9_000);
        game.resume(0);
        game.perform(Action.parse("C1-D1"), 1_000);
        game.perform(Action.parse("E1-F1"), 3_000);
        assertThat(game.line().timings())
                .containsExactly(Optional.empty(), Optional.empty(), Optional.of(new Timing(10_000, 12_000, false)));
    }

    @ParameterizedTest
    @CsvSource({
        "A1-B1 C1-D1 E1-F1, 0 9000 3000 100, 12100, 3",
        "A1-B1 C1-D1 E1-F1, 0 9000 3001 100, 12101, 2",
        "A1-B1 C1-D1 E1-F1, 0 9000 3000 100, 15101, 0",
        "A1-B1 hint C1-D1, 0 1 1 1, 3, 1",
        "A1-B1 C1-D1 undo, 0 1 1 1, 3, 0",
        "A1-B1 C1-D1, '', 0, 0"
    })
    void aStreakIsOfQuickPairsWithNoHelp(String actions, String gaps, int clock, int streak) {
        assertThat(ActionLog.parse(actions, gaps).streak(clock)).isEqualTo(streak);
    }

    @ParameterizedTest
    @CsvSource({"0 1 2", "0 -1", "0 x", "999999999 1"})
    void timesThatCannotBeAreRefused(String gaps) {
        assertThatIllegalArgumentException().isThrownBy(() -> ActionLog.parse("A1-B1", gaps));
    }
}
