package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static tsume.cli.Session.tsume;
import static tsume.cli.Session.typing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TwistCommandsTest {
    @Test
    void takesTheCensus() {
        assertThat(tsume("twist census --threads 2 --json").json())
                .containsEntry("positions", 11_880)
                .containsEntry("counts", List.of(1, 8, 44, 216, 790, 2150, 4072, 3798, 785, 16));
        assertThat(tsume("twist census").answer())
                .contains("11,880 positions", "6.069", "1,538 cases")
                .containsPattern("6 +4,072 +522");
    }

    @Test
    void countsInAnotherMetric() {
        assertThat(tsume("twist census --puzzle utsuro --metric half --json").json())
                .containsEntry("counts", List.of(1, 12, 90, 536, 1934, 4686, 4272, 347, 2));
    }

    @Test
    void countsTheFirstLevelsOfAnyPuzzle() {
        assertThat(tsume("twist census --max-depth 2 --json").json())
                .containsEntry("counts", List.of(1, 8, 44))
                .containsEntry("mean", null)
                .containsEntry("complete", false);
        assertThat(tsume("twist census --puzzle twiddle-9x9 --max-depth 1").answer())
                .contains("129 positions within 1 move");
    }

    @Test
    void leavesOutMovesOrPartOfTheGoal() {
        assertThat(tsume("twist solve --puzzle 2x2x2 --only-moves U,R2 --json F2")
                        .json())
                .containsEntry("verdict", "unsolvable");
        assertThat(tsume("twist solve --puzzle 2x2x2 --ignore-order corner --json RU")
                        .json())
                .containsEntry("distance", 2);
        assertThat(tsume("twist solve --puzzle 2x2x2 --ignore-order corner --json UR")
                        .json())
                .containsEntry("distance", 1);
        assertThat(tsume("twist census --only-moves NW,NE --json").json()).containsEntry("positions", 210);
        assertThat(tsume("twist list --depth 1 --only-moves NW2").refusal()).contains("whole moves");
        assertThat(tsume("twist census --puzzle 2x2x2 --ignore EDGE").refusal())
                .contains("--ignore: 'EDGE' is not a set of this puzzle; use CORNER");
        assertThat(tsume("twist census --ignore-twists G").refusal()).contains("flat puzzle");
    }

    @Test
    void drawsASolutionAsPlayersSeeThePuzzle() {
        assertThat(tsume("twist solve xG.x.B...KR.x..x").answer()).isEqualTo("""
                xG.x.B...KR.x..x is mate in 1.
                Solution:          NE'
                Best first moves:  NE'

                1. NE'          goal
                  ·   G           ·   ·
                ·   B   ·       ·   G   ·
                  K   ·           K   B
                ·   R   ·       ·   R   ·
                  ·   ·           ·   ·
                """);
    }

    @Test
    void answersEachPositionOnItsOwnLine() {
        assertThat(typing("g..b...kr...\n\n")
                        .run("twist solve --json ...GB..KR... -")
                        .answer()
                        .lines())
                .containsExactly(
                        "{\"position\":\"x..x.GB..KR.x..x\",\"verdict\":\"solvable\",\"distance\":0,\"moves\":[],\"bestFirstMoves\":[]}",
                        "{\"position\":\"xG.x.B...KR.x..x\",\"verdict\":\"solvable\",\"distance\":1,\"moves\":[\"NE'\"],\"bestFirstMoves\":[\"NE'\"]}");
    }

    @Test
    void drawsThePositionsAtADepth(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("mates.svg");
        assertThat(tsume("twist list --depth 1 --json --svg", file).json()).containsEntry("depth", 1);
        assertThat(Files.readString(file)).contains("data-position=\"xG.x.B...KR.x..x\"");
        assertThat(tsume("twist list --depth 1 --svg", folder.resolve("missing/mates.svg"))
                        .refusal())
                .contains("mates.svg");
    }

    @Test
    void listsThePositionsAtADepth() {
        Map<String, Object> json = tsume("twist list --depth 9 --json").json();
        assertThat(json.get("positions")).asInstanceOf(LIST).hasSize(16).contains("xGBx........xKRx");
        assertThat(json.get("classes")).asInstanceOf(LIST).hasSize(6);
        assertThat(tsume("twist list --depth 1").answer()).contains("8 positions", "xG.x.B...KR.x..x  NE'");
    }
}
