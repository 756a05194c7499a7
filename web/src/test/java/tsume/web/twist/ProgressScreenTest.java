package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.web.twist.Runner.MATE_IN_ONE;

import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tsume.web.FakeHost;

class ProgressScreenTest {
    private final FakeHost host = new FakeHost("2026-12-25T14:59:00Z");
    private final Runner runner = new Runner(host);

    @Test
    void sumsUpByDistanceAndByTheRunnersOwnDay() {
        host.zoneMinutes = 540;
        runner.open("drill?depth=1")
                .after(1000)
                .solve()
                .send("next")
                .after(2000)
                .solve();
        runner.send("next")
                .after(10)
                .send("give-up")
                .after(60_000)
                .open("train?depth=3")
                .after(9000)
                .solve();
        runner.open("free").after(10).solve();

        JsonNode figures = runner.progress("figures", "kind=mates");
        assertThat(figures.get("topics"))
                .map(JsonNode::toString)
                .containsExactly(
                        "{\"attempts\":3,\"accuracy\":67,\"millis\":1500,\"thinkingMillis\":1500,\"topic\":\"1\",\"lesson\":null}",
                        "{\"attempts\":1,\"accuracy\":100,\"millis\":9000,\"thinkingMillis\":9000,\"topic\":\"3\",\"lesson\":null}");
        assertThat(figures.findValuesAsString("day")).containsExactly("2026-12-25", "2026-12-26");
        assertThat(runner.progress("figures", "kind=mates", "topic=3").findValuesAsString("day"))
                .containsExactly("2026-12-26");
        assertThat(runner.progress("figures", "kind=timed").get("topics")).isEmpty();
    }

    @Test
    void opensOnWhatWasLastPlayedWithItsBestAndAverages() {
        runner.open("streak?from=2&pace=3").win().open("timed?depth=3");
        for (int solve = 1; solve <= 12; solve++) {
            runner.send("next").after(1000 * solve).solve();
        }
        runner.open("free").win();

        JsonNode figures = runner.progress("figures");
        assertThat(figures.get("kind").asString()).isEqualTo("timed");
        assertThat(figures.at("/records/0/options/depth").asString()).isEqualTo("3");
        assertThat(figures.at("/records/0/times").toString())
                .contains(
                        "\"count\":12,\"best\":1000,\"ao5\":{\"millis\":10000},\"ao12\":{\"millis\":6500},\"bestAo5\":3000");
        assertThat(runner.progress("figures", "kind=mates").get("records").toString())
                .contains("\"from\":\"2\",\"pace\":\"3\"", "\"longestStreak\":1");
    }

    @Test
    void aChosenKindStandsUntilMoreIsPlayed() {
        runner.open("timed").win();
        assertThat(runner.progress("figures", "kind=lesson", "at=1").get("kind").asString())
                .isEqualTo("lesson");
        runner.open("waypoint").win();
        assertThat(runner.progress("figures", "kind=lesson", "at=1").get("kind").asString())
                .isEqualTo("waypoint");
    }

    @Test
    void theWeakestCaseIsTheOneMostOftenMissed() {
        runner.open("drill?depth=1").send("give-up").send("next").after(10).solve();
        runner.open("drill?cases=" + Runner.SPREAD)
                .after(10)
                .send("give-up")
                .send("next")
                .after(10)
                .send("give-up");
        JsonNode weakest = runner.progress("queue").get("weakest");
        assertThat(weakest)
                .map(card -> card.get("moves").size() + ": " + card.get("mistakes") + "/" + card.get("showings"))
                .containsExactly("4: 2/2", "1: 1/2");
    }

    @Test
    void theQueueTakesInLaterAndEarlierAttemptsOnce() {
        for (int day : List.of(1, 3, 2)) {
            host.setDate("2026-12-0" + day + "T00:00:00Z");
            runner.open("train?depth=" + day).send("give-up").progress("queue");
        }
        assertThat(runner.progress("queue").get("size").asInt()).isEqualTo(3);
        assertThat(runner.progress("queue")).isEqualTo(new Runner(host).progress("queue"));
    }

    @Test
    void exportsEachAttemptAsARow() {
        runner.open("timed?position=" + MATE_IN_ONE)
                .send("next")
                .after(1500)
                .play("NE")
                .after(600)
                .play("NE' NE'");
        String representative = Runner.UTSURO
                .puzzle()
                .format(Runner.UTSURO.tables().casesAt(1).get(0).get(0));
        assertThat(runner.progress("csv").get("file").asString().lines())
                .containsExactly(
                        "finished_at,mode,position,case,distance,waypoint,result,turns,moves,first_move_ms,turning_ms,"
                                + "total_ms,mistake_position,mistake_move,grading",
                        "2026-12-25T14:59:02Z,timed," + MATE_IN_ONE + "," + representative
                                + ",1,,won,3,NE NE' NE',1500,600,2100," + MATE_IN_ONE + ",NE,");
    }

    @Test
    void attemptsKeepTheirStoredFormAndTravelInABackup() {
        runner.open("train?position=" + MATE_IN_ONE).after(1500).play("NE");
        assertThat(runner.storedAttempts()).containsExactly("2|1798210741500|train||1|G..B...KR...||NE|1500|0|||1|0");

        String file = "file=" + runner.tab.send("backup", "export").get("file").asString();
        Runner elsewhere = new Runner(new FakeHost("2027-01-01T00:00:00Z"));
        elsewhere.tab.send("backup", "merge", file);
        elsewhere.tab.send("backup", "merge", file);
        assertThat(elsewhere.progress("csv")).isEqualTo(runner.progress("csv"));
    }

    @Test
    void aDamagedAttemptIsSetAsideAndFullStorageLosesNothingThisVisit() {
        host.storage.put("tsume/utsuro/1-1", "1|1|train||1|G..B...KR...||UP|1|0");
        host.full = true;
        runner.open("train").solve();
        assertThat(runner.progress("figures", "kind=mates").get("logged").asInt())
                .isEqualTo(1);
        assertThat(runner.tab.notices).containsExactlyInAnyOrder("full", "damaged");
    }
}
