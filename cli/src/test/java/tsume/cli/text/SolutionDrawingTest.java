package tsume.cli.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

class SolutionDrawingTest {
    @Test
    void widePiecesKeepTheirPlacesOnTheTurnedGrid() {
        Puzzle utsuro = Puzzles.named("utsuro");
        Position goal = new Position(utsuro.goal().pieces().replace('G', '동').replace('K', '서'));
        assertThat(SolutionDrawing.lines(utsuro.withGoal(goal), goal, List.of()))
                .containsExactly("goal", "  ·   ·", "·   동  ·", "  서  B", "·   R   ·", "  ·   ·");
    }
}
