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

class OtherPuzzlesCommandsTest {
    private static final String WHEEL = "name: wheel\ngoal:\n10 11\n13 12\nW: A1 B1 B2 A2\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void anExportedPuzzleKeepsItsCountsAndDefaultsToHalfTurns() throws IOException {
        Path tws = file("mine.tws", tsume("twist export").answer());
        assertThat(tsume("twist census --json --puzzle", tws).json())
                .containsEntry("metric", "half")
                .containsEntry("counts", List.of(1, 12, 90, 536, 1934, 4686, 4272, 347, 2));
        assertThat(tsume("twist census --json --metric clockwise --puzzle", tws).json())
                .containsEntry("counts", List.of(1, 4, 14, 48, 140, 355, 794, 1558, 2498, 2939, 2367, 986, 175, 1));
        assertThat(typing(tsume("twist export --flat").answer())
                        .run("twist census --puzzle -")
                        .answer())
                .isEqualTo(tsume("twist census").answer());
    }

    @Test
    void aReadyMadePuzzleGoesByItsName() {
        assertThat(tsume("twist census --json --puzzle Rings").json()).containsEntry("positions", 3150);
        assertThat(tsume("twist census --puzzle ring").refusal()).contains("rings, torus");
        assertThat(tsume("completion").answer()).contains("torus");
    }

    @Test
    void theFarthestPositionsCanBeSolved() {
        Map<String, Object> census =
                tsume("twist census --puzzle 2x2x2 --farthest 3 --json").json();
        assertThat(census).containsEntry("positions", 3_674_160);
        List<String> farthest = ((List<?>) census.get("farthest"))
                .stream().map(Object::toString).toList();
        assertThat(typing(String.join("\n", farthest))
                        .run("twist solve --puzzle cube-2x2x2 --json -")
                        .answer()
                        .lines())
                .hasSize(3)
                .allMatch(line -> line.contains("\"distance\":11,"));
    }

    @Test
    void showsProgressOnATerminal() {
        assertThat(typing("").onATerminal().run("twist census --puzzle 2x2x2").err())
                .contains("Counting");
    }

    @Test
    void solvesAScrambleFile() throws IOException {
        Path file = file(
                "a.scr", "ScrambleAlg easy\nR U2\nEnd\nScramble bent\nCORNER\n1 2 3 4 5 6 7\n1 0 0 0 0 0 0\nEnd\n");
        assertThat(tsume("twist solve --puzzle 2x2x2", file).answer())
                .containsSubsequence("easy is mate in 2", "U2 R'", "bent is unsolvable");
    }

    @Test
    void drawsAnotherFlatPuzzleUpright() {
        assertThat(typing(WHEEL).run("twist solve --puzzle - --moves w").answer())
                .endsWith("""
                1. W'       goal
                13 10       10 11
                12 11       13 12
                """);
        assertThat(typing(WHEEL)
                        .run("twist solve --puzzle - --json 11,10,13,12")
                        .json())
                .containsEntry("verdict", "unsolvable");
    }

    @Test
    void readsAPositionOnFourLines() {
        assertThat(typing("\uFEFFx緑.x\r\n\r\n.青..\r\n.黒赤.\r\nx..x\r\n")
                        .run("twist solve - --json")
                        .json()
                        .get("moves"))
                .asInstanceOf(LIST)
                .containsExactly("NE'");
    }

    @Test
    void aSearchThatRunsOutOfTimeIsUndecided() {
        Session.Result result = tsume(
                "twist solve --puzzle twiddle-4x4 --time-limit 0.000000001 --json 16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1");
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.out()).contains("\"verdict\":\"undecided\"");
    }

    @Test
    void namesTheFileAndTheLineOfAFault() throws IOException {
        assertThat(tsume("twist census --puzzle", file("a.tws", "Set A 2 1\nSolved\nEnd\nForbid A 1 2"))
                        .refusal())
                .contains("a.tws", "line 4", "'Forbid'");
        assertThat(tsume("twist census --puzzle", file("a.txt", "goal: AB\nW: A1 C1"))
                        .refusal())
                .contains("a.txt", "line 2", "'C1'");
        assertThat(typing("...GB..KR...\n...GB..KY...").run("twist solve -").refusal())
                .contains("line 2", "'Y'");
    }

    @Test
    void refusesWhatIsTooLarge() {
        assertThat(tsume("twist census --puzzle twiddle-4x4").refusal())
                .contains("20,922,789,888,000 positions", "5.2 TB");
        assertThat(tsume("twist list --depth 1 --puzzle twiddle-4x3").refusal()).contains("5,000,000");
    }
}
