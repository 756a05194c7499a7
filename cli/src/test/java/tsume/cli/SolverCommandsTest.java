package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;
import static tsume.cli.Session.typing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverCommandsTest {
    @TempDir
    Path folder;

    @Test
    void solveListsMovesThatClearTheBoard() {
        assertThat(typing("ABBA").run("shisen solve -").answer())
                .containsSubsequence("Solvable in 2 moves.", "Step", "1", "2")
                .contains("A1-D1  A", "B1-C1  B");
    }

    @Test
    void solveNamesAndMarksTheKindsThatLockEachOtherIn() {
        assertThat(typing("xAB/xBA").run("shisen solve -").answer())
                .contains("Unsolvable: kinds A and B lock each other in", " x [A][B]");
        assertThat(typing("xAB/xBA").run("shisen solve - --json").json())
                .containsEntry("verdict", "unsolvable")
                .containsEntry("moves", List.of())
                .containsEntry("reason", Map.of("type", "locked", "kinds", List.of("A", "B")));
    }

    @Test
    void solveNamesAnOddKind() {
        assertThat(typing("AAB").run("shisen solve -").answer()).contains("kind B has an odd number of tiles");
    }

    @Test
    void underGravityMovesNameCellsAfterTheFall() {
        assertThat(typing("A./.A").run("shisen solve - --gravity --json").json())
                .containsEntry("moves", List.of(List.of("A2", "B2")));
    }

    @Test
    void solveAnswersEachFileOnItsOwnLine() throws IOException {
        Path won = Files.writeString(folder.resolve("won.txt"), "AA");
        Path lost = Files.writeString(folder.resolve("lost.txt"), "AB/BA");
        assertThat(tsume("shisen solve --json", won, lost).answer().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("won.txt", "\"solvable\""),
                        line -> assertThat(line).contains("lost.txt", "\"unsolvable\""));
        assertThat(tsume("shisen solve", won, folder.resolve("missing.txt")).refusal())
                .contains("missing.txt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"shisen solve -", "shisen survey --deals 3"})
    void runningOutOfTimeIsStatusThree(String command) {
        Session.Result result =
                typing(tsume("shisen deal --seed 1").answer()).run(command + " --time-limit 0.000000001");
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.out()).containsIgnoringCase("undecided after");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "soon", "NaN", "1000000000"})
    void aTimeLimitMustBeAPositiveNumber(String limit) {
        assertThat(typing("AA").run("shisen solve - --time-limit=" + limit).refusal())
                .contains("'" + limit + "'");
    }

    @Test
    void aSurveysRowsAddUpAndLeadBackToTheirBoards() throws IOException {
        Path csv = folder.resolve("deals.csv");
        Map<String, Object> summary = tsume("shisen survey --board hard --deals 200 --seed 4 --json --csv", csv)
                .json();
        List<String> rows = Files.readAllLines(csv);
        List<String> lost =
                rows.stream().filter(row -> row.contains("unsolvable")).toList();
        assertThat(rows).hasSize(201).startsWith("board,gravity,seed,game,verdict,nodes");
        assertThat(summary)
                .containsEntry("deals", 200)
                .containsEntry("unsolvable", lost.size())
                .containsEntry("solvable", 200 - lost.size())
                .containsEntry("undecided", 0);
        String game = lost.get(0).split(",", -1)[3];
        String board = tsume("shisen deal --board hard --dealer uniform --seed 4 --game " + game)
                .answer();
        assertThat(typing(board).run("shisen solve - --json").json()).containsEntry("verdict", "unsolvable");
    }

    @Test
    void aSimulationsRowsAreInOrderOnAnyNumberOfThreads() throws IOException {
        Path one = folder.resolve("one.csv");
        Path three = folder.resolve("three.csv");
        String command = "shisen simulate --board easy --games 2000 --seed 4 --json --threads ";
        Map<String, Object> summary = tsume(command + "1 --csv", one).json();
        tsume(command + "3 --csv", three).json();
        List<String> rows = Files.readAllLines(one);
        assertThat(three).hasSameTextualContentAs(one);
        assertThat(rows.get(2000)).startsWith("8x6,spread,random,4,1999,");
        assertThat(rows).filteredOn(row -> row.contains(",true,0,")).hasSize((int) summary.get("noShuffle"));
    }

    @Test
    void aFailedRunLeavesTheOldFile() throws IOException {
        Path csv = Files.writeString(folder.resolve("old.csv"), "kept");
        assertThat(tsume("shisen survey --board 3x3 --csv", csv).refusal()).contains("3x3");
        assertThat(csv).hasContent("kept");
        assertThat(folder.toFile().list()).containsExactly("old.csv");
        assertThat(tsume("shisen survey --csv", folder.resolve("no/such.csv")).refusal())
                .contains("such.csv");
    }
}
