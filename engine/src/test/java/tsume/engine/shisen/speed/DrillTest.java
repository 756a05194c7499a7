package tsume.engine.shisen.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;

class DrillTest {
    private final Drill drill = new Drill(new DrillPlan(LinkType.BORDER, 20, 7), List.of());

    @ParameterizedTest
    @EnumSource
    void aPositionIsWellFilledAndHasOnePairOfTheWantedType(LinkType type) {
        for (int seed = 0; seed < 10; seed++) {
            Board board = Drill.position(type, new Rng(seed, 0));
            assertThat(OpenPair.allOn(board)).extracting(OpenPair::type).containsExactly(type);
            assertThat(board.tiles()).hasSizeGreaterThanOrEqualTo(40);
        }
    }

    @Test
    void aSeedKeepsItsPositions() {
        assertThat(new Drill(new DrillPlan(LinkType.FAR, 20, 7), List.of()).answer())
                .hasToString("L1-H7");
    }

    @Test
    void theClockRunsOnlyWhileTheBoardIsShown() {
        drill.resume(50_000);
        drill.pause(51_000);
        take(drill.answer(), 60_000);
        assertThat(drill.results()).isEmpty();
        drill.resume(90_000);
        take(drill.answer(), 92_500);
        assertThat(drill.results()).containsExactly(Optional.of(3_500));
    }

    @Test
    void aPairThatComesTooLateIsOneMiss() {
        drill.resume(0);
        take(drill.answer(), 20_000);
        drill.giveUp(21_000);
        assertThat(drill.phase()).isEqualTo(Drill.Phase.MISSED);
        assertThat(drill.results()).containsExactly(Optional.empty());
    }

    private void take(Move move, double now) {
        drill.tap(move.first(), now);
        drill.tap(move.second(), now);
    }
}
