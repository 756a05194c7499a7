package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.web.twist.AnyPuzzleTest.TWO_RINGS;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tsume.web.FakeHost;

class OtherPuzzleRunTest {
    private static final String WHEEL = "puzzle=goal: AB/DC\nW: A1 B1 B2 A2";
    private static final String LONG_NAMES = "puzzle=goal:\n - 10 &lt\n @ 말 🙂\nR1: A1 B1 B2 A2\nnext: B1 C1 C2 B2";

    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Runner runner = new Runner(host);

    private static int logged(Runner of) {
        return of.progress("figures").get("logged").asInt();
    }

    @ParameterizedTest
    @CsvSource({
        "7,metric=quarter,154236",
        "7,depth=4,614532",
        "-1,metric=half,321654",
        "7,metric=clockwise,463152",
        "7,depth=0,123456"
    })
    void aSeedGivesTheSamePositionInEveryRelease(String seed, String option, String position) {
        assertThat(runner.on(TWO_RINGS, option)
                        .open("train?seed=" + seed + "&" + option)
                        .text("/position"))
                .isEqualTo(position);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"W|playing", "W W|won", "W' W' W|won", "W W' W W|lost", "(W)2' // back|won", "WW’WW|lost"})
    void theMovesOfALinkEndAtTheFirstWinOrLossAndCountForNothing(String moves, String status) {
        runner.on(WHEEL).open("train?seed=1&depth=2&moves=" + moves);
        assertThat(runner.text("/status")).isEqualTo(status);
        String position = runner.text("/position");
        Runner later = runner.reloaded();
        assertThat(later.text("/position")).isEqualTo(position);
        assertThat(logged(later.solve())).isZero();
    }

    @Test
    void aLinkMayTypeOnePositionWithCommasAndOneThatNothingSolvesIsRefused() {
        assertThat(runner.on(WHEEL).open("train?position=D,A/C,B").text("/optimum"))
                .isEqualTo("1");
        for (String option : List.of("position=BADC", "cases=DACB,BADC")) {
            assertThat(runner.tab
                            .problem("twist-run", "open", "mode=drill", option)
                            .get("key")
                            .asString())
                    .isEqualTo("position-unsolvable");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            puzzle=utsuro      | course lesson waypoint drill review streak train fastest timed free
            puzzle=rings       | drill review streak train fastest timed free
            puzzle=twiddle-3x3 | drill review streak train timed free
            """)
    void aPuzzleHasTheModesThatItsFileAndSizeAllow(String puzzle, String modes) {
        assertThat(runner.on(puzzle).modes).map(JsonNode::asString).containsExactly(modes.split(" "));
        assertThat(runner.on(WHEEL)
                        .tab
                        .problem("twist-run", "open", "mode=lesson")
                        .get("key")
                        .asString())
                .isEqualTo("bad-choice");
    }

    /** Among them are puzzles of one position, of one distance, and of over a hundred. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "puzzle=goal: aa\nW: A1 B1",
                "puzzle=goal: ab\nW: A1 B1",
                "puzzle=goal: a............/b............\nP: (A1 B1 C1 D1 E1 F1 G1 H1 I1 J1 K1 L1 M1)(A2 B2 C2 D2 E2 F2 G2 H2 I2)",
                LONG_NAMES,
                "puzzle=rings"
            })
    void everyModeIsPlayedSavedAndSharedInEveryMetric(String puzzle) {
        for (String metric : List.of("quarter", "half", "clockwise")) {
            for (JsonNode mode : runner.on(puzzle, "metric=" + metric).modes) {
                // With no time for changing disc, a shortest route is a fastest one.
                Runner tab = new Runner(host).on(puzzle, "metric=" + metric).open(mode.asString() + "?hop=0");
                for (int round = 0; round < 3; round++) {
                    assertThat(tab.win().text("/status")).isEqualTo("won");
                    tab.send("next");
                }
                JsonNode before = tab.after(10).send("give-up").send("resume").view;
                assertThat(tab.send("pause").inNewTab().view).isEqualTo(before);

                assertThat(tab.send("open", paramsOf(before.get("link")))
                                .view
                                .at("/link/options")
                                .properties())
                        .containsAll(before.at("/link/options").properties());
                assertThat(tab.tab.notices).isEmpty();
            }
        }
    }

    private static String[] paramsOf(JsonNode link) {
        return Stream.concat(
                        Stream.of("mode=" + link.get("mode").asString()),
                        link.get("options")
                                .propertyStream()
                                .map(option -> option.getKey() + "="
                                        + option.getValue().asString()))
                .toArray(String[]::new);
    }

    @Test
    void anUndoWhereTurnsGoOneWayIsKeptAndShowsNoTurn() {
        runner.on(WHEEL, "metric=clockwise").open("free?depth=3");
        String start = runner.text("/position");
        assertThat(runner.play("W").send("undo").text("/turned")).isEqualTo("null");
        Runner later = runner.reloaded();
        assertThat(later.text("/position")).isEqualTo(start);
        assertThat(later.solve().progress("csv").get("file").asString()).contains(",won,5,W W' W W W,");
    }

    @Test
    void recordsAndReviewsAreKeptApartByRulesAndMetricButNotByName() {
        runner.on(TWO_RINGS).open("timed?seed=5").win().send("next").after(10).send("give-up");
        Runner renamed = new Runner(host).on(TWO_RINGS + "\n# mine\nname: Mine");
        assertThat(renamed.open("timed").latestTimes()).isEqualTo("dnf 1000");
        assertThat(renamed.open("review").text("/queue/due")).isEqualTo("1");
        for (Runner other :
                List.of(new Runner(host), new Runner(host).on(TWO_RINGS, "metric=half"), new Runner(host).on(WHEEL))) {
            assertThat(logged(other)).isZero();
            assertThat(other.open("timed?seed=5").text("/practice")).isEqualTo("false");
            assertThat(other.open("review").text("/exhausted")).isEqualTo("true");
        }
        assertThat(runner.tab.send("storage", "records").get("any").asBoolean()).isTrue();
    }

    @Test
    void attemptsAndRunsTravelInABackupWithoutTheirDefinition() {
        runner.on(LONG_NAMES)
                .open("fastest")
                .after(10)
                .send("give-up")
                .open("streak?from=2")
                .win()
                .send("next");
        String file = runner.tab.send("backup", "export").get("file").asString();

        FakeHost device = new FakeHost("2027-01-01T00:00:00Z");
        Runner elsewhere = new Runner(device);
        elsewhere.tab.send("backup", "merge", "file=" + file);
        elsewhere.tab.send("backup", "merge", "file=" + file);
        assertThat(device.storage).isEqualTo(host.storage);
        assertThat(elsewhere.tab.send("backup", "export").get("file").asString())
                .isEqualTo(file);
        assertThat(elsewhere.on(LONG_NAMES).progress("csv")).isEqualTo(runner.progress("csv"));
        assertThat(elsewhere.open("streak?from=2&run=" + runner.text("/run")).text("/inARow"))
                .isEqualTo("1");
        assertThat(elsewhere.tab.notices).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {"|DACB|;|BADC|", "|DACB|;|DACC|", "|W'|;|X|"})
    void anAttemptThatDoesNotFitItsPuzzleIsSetAsideWhenThatOpens(String sound, String damaged) {
        runner.on(WHEEL).open("train?position=DACB").solve();
        host.storage.replaceAll((key, line) -> line.replace(sound, damaged));
        Runner later = new Runner(host).on(WHEEL);
        assertThat(logged(later)).isZero();
        assertThat(later.tab.notices).containsExactly("damaged");
    }

    @Test
    void noPositionBecomesAFormula() {
        runner.on("puzzle=goal: @+\nW: A1 B1").open("train").send("give-up");
        assertThat(runner.progress("csv").get("file").asString()).contains(",train,'+@,'+@,1,,lost,0,,0,0,0,'+@,,");
    }
}
