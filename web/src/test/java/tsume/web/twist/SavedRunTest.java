package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.Text;
import tsume.web.FakeHost;

class SavedRunTest {
    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Runner runner = new Runner(host);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "train",
                "streak?from=3",
                "timed",
                "drill?depth=4",
                "waypoint",
                "free",
                "lesson?stage=0",
                "fastest",
                "review"
            })
    void aDiscardedTabComesBackAsItWasAtEveryStep(String address) {
        runner.open("train?position=" + Runner.SPREAD).send("give-up").after(10);
        Runner tab = runner.open(address);
        for (String step : Text.words("next best undo best wrong give-up again best give-up next best")) {
            tab.after(700);
            if (step.equals("best") && tab.text("/canTurn").equals("true")) {
                tab.play(
                        tab.view.hasNonNull("hint")
                                ? tab.text("/hint/best/0")
                                : Runner.UTSURO
                                        .distances()
                                        .solve(tab.position())
                                        .get(0)
                                        .toString());
            } else if (step.equals("wrong")) {
                tab.play("NW NW'");
            } else if (!step.equals("best")) {
                tab.send(step);
            }
            JsonNode before = tab.send("resume").view;
            tab = tab.send("pause").after(5000).inNewTab();
            assertThat(tab.view).as("after %s", step).isEqualTo(before);
        }
    }

    @Test
    void aStreakGoesOnAfterAReloadAndALossStaysLost() {
        Runner later = runner.open("streak").win().send("next").win().reloaded();
        assertThat(later.send("next").win().text("/longestStreak")).isEqualTo("3");

        assertThat(later.send("next").send("give-up").reloaded().text("/status"))
                .isEqualTo("lost");
        assertThat(runner.storedAttempts()).hasSize(4);
    }

    @Test
    void aFinishedSolveShowsItsResultAgainAndCountsOnce() {
        Runner later = runner.open("timed?seed=5")
                .send("next")
                .after(9000)
                .solve()
                .send("next")
                .win()
                .reloaded();

        assertThat(later.text("/result/record")).isEqualTo("true");
        assertThat(later.latestTimes()).isEqualTo("1000 9000");
    }

    @Test
    void aClockThatNobodyStoppedRunsOn() {
        Runner later = runner.open("timed").send("next").after(8000).inNewTab();

        assertThat(later.win().latestTimes()).isEqualTo("9000");
    }

    @Test
    void aRunInTwoTabsIsOneRun() {
        Runner copy =
                runner.open("timed").send("next").after(1000).send("pause").inNewTab();
        copy.after(5000).send("pause");

        assertThat(runner.send("resume").win().latestTimes()).isEqualTo("7000");
        assertThat(copy.send("leave").send("resume").text("/status")).isEqualTo("won");
        assertThat(runner.storedAttempts()).hasSize(1);
    }

    @Test
    void anEditedAddressOrAnotherDevicesStartsANewRun() {
        String run = "&run=" + runner.open("drill?depth=2").win().text("/run");

        assertThat(runner.open("drill?depth=5" + run).text("/optimum")).isEqualTo("5");
        assertThat(runner.open("drill?depth=2&run=777").text("/played")).isEqualTo("0");
        assertThat(runner.open("drill?depth=2" + run).text("/played")).isEqualTo("1");
    }

    @Test
    void onlyTheLatestRunsAreKept() {
        for (int run = 0; run < 40; run++) {
            runner.after(10).open("train");
        }
        assertThat(host.storage).hasSize(16);
    }

    /** Every later release must take this run up. */
    @Test
    void theSampleReadsTheSameInEveryRelease() {
        host.storage.put(
                "tsume/utsuro-run/0",
                "1|1|e60fc51e|1798167600000|1|1|2|2|2|K.G..B.....R||open|0|stopped|K.G..B.....R|NE'|NE'|700|1500");
        runner.open("train?position=" + Runner.SPREAD + "&run=1").send("resume").play("SE' SW' NW");

        assertThat(runner.text("/inARow")).isEqualTo("3");
        assertThat(runner.text("/result")).contains("\"thinkingMillis\":700,\"turningMillis\":800");
    }
}
