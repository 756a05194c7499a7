package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.web.FakeHost;

class KnownPositionTest {
    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Runner runner = new Runner(host);

    /** The times that count, or the longest streak. */
    private static String counted(Runner of) {
        return of.text(of.view.hasNonNull("times") ? "/times/count" : "/longestStreak");
    }

    @ParameterizedTest
    @ValueSource(strings = {"timed?", "waypoint?", "streak?", "lesson?", "fastest?hop=0&"})
    void aSeedCountsOnlyTheFirstTime(String mode) {
        assertThat(runner.open(mode + "seed=5").win().text("/practice")).isEqualTo("false");

        Runner again = new Runner(host).open(mode + "seed=5");
        assertThat(again.text("/practice")).isEqualTo("true");
        assertThat(counted(again.win())).isEqualTo("1");
        assertThat(again.send("next").text("/practice")).as("the next round").isEqualTo("false");
        assertThat(counted(again.win())).isEqualTo("2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"timed?", "waypoint?", "streak?", "lesson?stage=0&", "fastest?hop=0&"})
    void aPositionGivenInTheLinkIsLoggedAndSetsNoRecord(String mode) {
        assertThat(counted(runner.open(mode + "position=" + Runner.SPREAD).win()))
                .isEqualTo("0");
        assertThat(runner.storedAttempts()).hasSize(1);
        assertThat(runner.progress("figures").get("records")).isEmpty();
    }

    @Test
    void aFasterSecondSolveOrRetryIsNoBestTime() {
        runner.open("timed?seed=5").send("next").after(9000).solve();
        assertThat(runner.send("again").win().text("/result/record")).isEqualTo("false");
        assertThat(runner.open("timed?seed=5").win().text("/result/record")).isEqualTo("false");
        assertThat(runner.latestTimes()).isEqualTo("9000");
    }

    @ParameterizedTest
    @CsvSource({"train, give-up", "train, leave", "free, leave", "timed, next"})
    void aDealSeenInAnotherModeOrInATabThatDiedIsKnown(String mode, String last) {
        runner.open(mode + "?seed=5").send(last);

        assertThat(counted(new Runner(host).open("timed?seed=5").win())).isEqualTo("0");
    }

    @Test
    void aDealThatStayedCoveredIsNotKnown() {
        assertThat(counted(runner.open("timed?seed=5").open("timed?seed=5").win()))
                .isEqualTo("1");
    }

    @Test
    void aPositionThatComesUpAgainByChanceCounts() {
        runner.open("timed?depth=1");
        for (int solve = 0; solve < 20; solve++) {
            runner.send("next").win();
        }
        assertThat(counted(runner)).isEqualTo("20");
    }

    @Test
    void studyingInOneTabWhileTheOthersClockStandsSetsNoRecord() {
        runner.open("timed?seed=5").send("next").send("pause");
        new Runner(host).open("timed?seed=5").send("next").after(60_000);

        assertThat(counted(runner.send("resume").win())).isEqualTo("0");
    }

    @Test
    void twoTabsKeepTheirStreaksApart() {
        runner.open("lesson");
        Runner other = new Runner(host).open("lesson");
        for (int round = 0; round < 3; round++) {
            runner.win().send("next");
            other.after(10).send("give-up").send("next");
        }
        assertThat(counted(new Runner(host).open("lesson"))).isEqualTo("3");
    }

    @Test
    void aDealPlayedOnTwoDevicesCountsOnceHoweverOftenItIsImported() {
        runner.open("timed?seed=5").send("next").after(9000).solve();
        Runner elsewhere = new Runner(new FakeHost("2027-01-01T00:00:00Z"))
                .open("timed?seed=5")
                .win();
        String file = "file=" + runner.tab.send("backup", "export").get("file").asString();
        elsewhere.tab.send("backup", "merge", file);
        elsewhere.tab.send("backup", "merge", file);

        assertThat(elsewhere.send("reload").latestTimes()).isEqualTo("9000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"waypoint", "lesson"})
    void aRoundWithHintsSetsNoRecord(String mode) {
        runner.open(mode).send("next").send("hint").send("pause");

        Runner later = runner.inNewTab();
        assertThat(counted(later.win())).isEqualTo("0");
        assertThat(counted(later.send("next").win())).isEqualTo("1");
    }
}
