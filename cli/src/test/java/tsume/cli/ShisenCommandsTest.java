package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;
import static tsume.cli.Session.typing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Day;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.lab.shisen.Histogram;
import tsume.lab.shisen.Simulation;
import tsume.lab.shisen.Tally;

class ShisenCommandsTest {
    @Test
    void dealsTheBoardOfASeed() {
        assertThat(tsume("shisen deal --board easy --seed 7").answer()).isEqualTo("""
                # easy (8x6), spread dealer, seed 7

                      A   B   C   D   E   F   G   H
                 1   12   7   6   8   8   4  12   3
                 2    3   2   9  10  11   1   7   8
                 3    5   1  11   7   6   1   5   1
                 4    2   7  11   3   5  10   4   8
                 5    2   4   9  11   5   3   6   4
                 6   12  10   9   6  10   2  12   9
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "30x16", "1x2", "2x1", "1x16"})
    void bothFormsOfADealHoldTheEnginesBoard(String size) {
        String deal = "shisen deal --seed -3 --dealer plain --game 4 --board " + size;
        Board board = Dealer.PLAIN
                .deal(Size.parse(size), Rules.STANDARD, new Rng(-3, 4))
                .board();
        assertThat(Board.parse(tsume(deal).answer())).isEqualTo(board);
        assertThat(tsume(deal + " --json").json().get("rows")).hasToString(Arrays.deepToString(board.rows()));
    }

    @Test
    void namesTheSeedThatItChose() {
        Map<String, Object> deal = tsume("shisen deal --json").json();
        assertThat(tsume("shisen deal --json --seed " + deal.get("seed")).json())
                .isEqualTo(deal);
    }

    @Test
    void theDailyBoardIsTodaysInKorea() {
        String today = tsume("shisen deal --daily").answer();
        assertThat(Board.parse(today)).isEqualTo(Dealer.daily(Day.parse("2026-12-25")));
        assertThat(tsume("shisen deal --daily 2026-12-25").answer()).isEqualTo(today);
        assertThat(tsume("shisen deal --daily --json").json()).containsEntry("daily", "2026-12-25");
    }

    @Test
    void aSavedDealIsAFileForMoves(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a deal.txt"),
                tsume("shisen deal --board easy --seed 7").answer());
        assertThat(tsume("shisen moves", file).answer())
                .contains("A1-G1  12        2", "12 legal moves. The hint is A1-G1.");
    }

    @Test
    void listsMovesInReadingOrder() {
        assertThat(typing("ABBA").run("shisen moves - --json").json())
                .containsEntry("moves", List.of(List.of("A1", "D1"), List.of("B1", "C1")));
        assertThat(typing("AB/BA").run("shisen moves -").answer()).contains("stuck with 4 tiles left");
        assertThat(typing("..").run("shisen moves -").answer()).contains("cleared");
    }

    @Test
    void drawsThePathOfALink() {
        assertThat(typing("AXXX/..../XXXA").run("shisen link - a1 d3").answer()).isEqualTo("""
                     A  B  C  D
                 1  [A] X  X  X
                 2   └────────┐
                 3   X  X  X [A]

                A1 and D3 link with 2 bends, in 5 steps.
                """);
    }

    @Test
    void drawsThePathThatBendsTooOften() {
        assertThat(typing("XXA/XXX/XAX").run("shisen link - C1 B3").answer()).isEqualTo("""
                     A  B  C
                 1   X  X [A]─┐
                 2   X  X  X  │
                 3   X [A] X  │
                        └─────┘

                C1 and B3 do not link: the best free path has 3 bends, and 2 is the most allowed.
                """);
    }

    @Test
    void marksTheWallsAndLinesUpWideNames() {
        assertThat(typing("發中中/中發中/中中中").run("shisen link - A1 B2").answer()).isEqualTo("""
                      A   B   C
                 1  [發](中) 中
                 2  (中)[發](中)
                 3   中 (中) 中

                A1 and B2 do not link: B2 is walled in by B1, A2, C2, B3.
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A.B.A               | A1 E1 | true  | 2    | [[1, 1], [1, 0], [5, 0], [5, 1]]
            A.B.A               | A1 C1 | false | 0    | [[1, 1], [3, 1]]
            XAXX/XXXX/AXXX/XXXX | B1 A3 | false | 3    | [[2, 1], [2, 0], [0, 0], [0, 3], [1, 3]]
            AXX/XAX/XXX         | A1 B2 | false | null | null
            """)
    void reportsALinkAsJson(String board, String cells, boolean linked, String bends, String path) {
        Map<String, Object> json =
                typing(board).run("shisen link - --json " + cells).json();
        assertThat(json).containsEntry("linked", linked).containsKeys("bends", "path");
        assertThat(String.valueOf(json.get("bends"))).isEqualTo(bends);
        assertThat(String.valueOf(json.get("path"))).isEqualTo(path);
    }

    @Test
    void saysWhenTheKindsDiffer() {
        assertThat(typing("aA").run("shisen link - A1 B1").answer()).contains("different kinds, a and A");
    }

    @Test
    void countsTheEdges() {
        assertThat(tsume("shisen edges --board hard --json").json())
                .containsEntry("edgeTiles", 40)
                .containsEntry("top", Map.of("tiles", 14, "pairs", 91, "linked", 91))
                .containsEntry("left", Map.of("tiles", 8, "pairs", 28, "linked", 28));
        assertThat(tsume("shisen edges --board easy").answer())
                .contains("24 of 48 tiles")
                .containsPattern("top +8 +28 +28");
    }

    @Test
    void reportsTheSimulationThatWasAskedFor() {
        Tally tally = new Simulation(Preset.HARD.size(), Dealer.UNIFORM, Policy.LAST_TWO, 5, 500).run(1, done -> {});
        String simulate =
                "shisen simulate --board hard --dealer uniform --policy last-two --seed 5 --games 500 --threads 3";
        Histogram.Summary opening = tally.openingPairs();
        Map<String, Object> json = tsume(simulate + " --json").json();
        assertThat(json)
                .containsEntry("games", 500)
                .containsEntry("noShuffle", tally.clearedWith(0).count())
                .containsEntry("oneShuffle", tally.clearedWith(1).count())
                .containsEntry("twoShuffles", tally.clearedWith(2).count())
                .containsEntry("failed", tally.failed().count())
                .containsEntry(
                        "openingPairs",
                        Map.of(
                                "mean",
                                opening.mean(),
                                "min",
                                opening.min(),
                                "median",
                                opening.median(),
                                "max",
                                opening.max()));
        assertThat(json.get("stuckTiles"))
                .hasFieldOrPropertyWithValue(
                        "median", tally.stuckTiles().orElseThrow().median());
        assertThat(tsume(simulate).answer())
                .contains(
                        "seed 5",
                        "95% interval",
                        "Legal pairs at the start",
                        "Tiles left when first stuck",
                        "at most 8 tiles")
                .containsPattern("no shuffle +" + tally.clearedWith(0).count() + " +[\\d.]+% +[\\d.]+ to [\\d.]+%");
    }

    @Test
    void aRunWithNoStuckGameHasNoMedian() {
        assertThat(tsume("shisen simulate --board 2x1 --games 3").answer()).contains("No game got stuck.");
        assertThat(tsume("shisen simulate --board 2x1 --games 3 --json").json().get("stuckTiles"))
                .hasFieldOrPropertyWithValue("median", null);
    }

    @Test
    void showsProgressOnlyOnATerminal() {
        String simulate = "shisen simulate --games 300 --seed 1 --json";
        Session.Result watched = new Session().onATerminal().run(simulate);
        assertThat(watched.err()).contains("300/300");
        assertThat(watched.out()).isEqualTo(tsume(simulate).answer());
    }
}
