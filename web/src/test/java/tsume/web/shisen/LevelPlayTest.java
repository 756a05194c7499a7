package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tsume.web.FakeHost;

class LevelPlayTest {
    private static final String LEVEL = "tiles=1,1,2,2&level=7&par=20";
    private static final String COUNTDOWN = LEVEL + "&limit=30";

    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Player player = new Player(host);

    @AfterEach
    void everySaveReadsBack() {
        player.assertEverySaveReadsBack();
    }

    @ParameterizedTest
    @CsvSource({
        "20400, A1-B1 C1-D1, 3",
        "20500, A1-B1 C1-D1, 2",
        "15000, hint A1-B1 C1-D1, 2",
        "16000, hint A1-B1 C1-D1, 1",
        "1000, A1-B1 undo redo C1-D1, 2"
    })
    void starsComeFromParAndFromDoingWithoutHelp(int millis, String actions, int stars) {
        player.open(LEVEL);
        host.pass(millis);
        for (String action : actions.split(" ", -1)) {
            player.act(action);
        }
        assertThat(new Player(host).open(LEVEL).at("/stars/count").asInt()).isEqualTo(stars);
        assertThat(player.export()).containsOnlyOnce("shisen-level/7-");
    }

    @Test
    void playingALevelResumesItOrBeginsAgain() {
        player.open(LEVEL + "&play=1");
        player.act("A1-B1");
        assertThat(player.open(LEVEL + "&play=1").get("tilesLeft").asInt()).isEqualTo(2);
        player.act("C1-D1");
        assertThat(player.open(LEVEL + "&play=1").get("tilesLeft").asInt()).isEqualTo(4);
    }

    @Test
    void theCoachHelps() {
        player.open(LEVEL);
        assertThat(player.send("hint").at("/question/command").asString()).isEqualTo("judge");
        player.act("A1-B1");
        assertThat(player.send("light", "on=true").at("/question/command").asString())
                .isEqualTo("judge");
        assertThat(player.send("rewind").at("/question/command").asString()).isEqualTo("rewind");
    }

    @Test
    void aCountdownWaitsForThePlayerStopsInAPauseAndThenRunsOut() {
        assertThat(player.open(COUNTDOWN).get("status").asString()).isEqualTo("paused");
        host.pass(60_000);
        player.send("resume");
        host.pass(29_999);
        assertThat(player.send("tick").get("over").asBoolean()).isFalse();
        player.send("pause");
        host.pass(60_000);
        player.send("resume");
        player.act("A1-B1");
        host.pass(5_000);
        assertThat(player.send("tick").get("over").asBoolean()).isTrue();
        JsonNode lost = new Player(host).open(COUNTDOWN);
        assertThat(lost.get("loss").asString()).isEqualTo("out-of-time");
        assertThat(lost.at("/score/clock").asInt()).isEqualTo(30);
        assertThat(player.export()).doesNotContain("shisen-level");
    }

    @Test
    void aCountdownCannotBeReviewedUntilItIsOver() {
        assertThat(player.open(COUNTDOWN).get("reviewable").asBoolean()).isFalse();
        player.send("resume");
        assertThat(player.act("A1-B1").get("reviewable").asBoolean()).isFalse();
        assertThat(player.send("pause").get("reviewable").asBoolean()).isFalse();
        player.send("resume");
        host.pass(30_000);
        player.send("tick");
        assertThat(player.send("show").get("reviewable").asBoolean()).isTrue();
        assertThat(player.open(LEVEL).get("reviewable").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"tap, cell=D1", "act, action=C1-D1", "pause, ''", "suspend, ''"})
    void nothingBeatsTheCountdownByComingBeforeItsTick(String command, String params) {
        player.open(COUNTDOWN);
        player.send("resume");
        player.act("A1-B1");
        player.send("tap", "cell=C1");
        host.pass(30_000);
        player.send(command, params);
        Player later = new Player(host);
        later.open(COUNTDOWN);
        assertThat(later.send("resume").get("loss").asString()).isEqualTo("out-of-time");
    }
}
