package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.shisen.Preset;
import tsume.web.FakeHost;

class GameScreenTest {
    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Player player = new Player(host);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            board=EASY&seed=7           | board=easy&seed=7
            board=14x8&seed=-3          | board=hard&seed=-3
            seed=7                      | board=normal&seed=7
            board=10x6&seed=7           | board=10x6&seed=7&practice=1
            board=easy&seed=7&gravity   | board=easy&seed=7&practice=1&gravity=1
            board=easy&seed=7&gravity=0 | board=easy&seed=7
            seed=7&dealer=plain         | board=normal&seed=7&dealer=plain
            daily                       | daily=2026-12-25
            tiles=ABAB/CDCD             | tiles=1,2,1,2/3,4,3,4
            """)
    void everyGameHasOneAddress(String typed, String address) {
        assertThat(player.open(typed).get("query").asString()).isEqualTo(address);
    }

    @ParameterizedTest
    @CsvSource({
        "board=7x7,odd-size",
        "board=32x2,size-out-of-range",
        "seed=x,bad-seed",
        "daily=2026-02-30,bad-date",
        "tiles=AA/B,ragged-row",
        "tiles=..,empty-board"
    })
    void aBadAddressNamesItsProblemAndStoresNothing(String param, String problem) {
        assertThat(player.tab.problem("shisen", "open", param).get("key").asString())
                .isEqualTo(problem);
        assertThat(host.storage).isEmpty();
    }

    @Test
    void aKilledTabKeepsItsBoardClockHintsAndShuffles() {
        player.open("board=easy&seed=7");
        player.act("shuffle");
        JsonNode hint = player.act("hint").get("hint");
        JsonNode before = player.act(hint.get(0).asString() + "-" + hint.get(1).asString());
        host.pass(42_000);
        player.send("tick");
        host.pass(3_600_000);

        JsonNode after = new Player(host).open("board=easy&seed=7");
        assertThat(after.get("kinds")).isEqualTo(before.get("kinds"));
        assertThat(after.get("clockMillis").asInt()).isEqualTo(42_000);
        assertThat(after.get("hintsLeft").asInt()).isEqualTo(2);
        assertThat(after.get("shufflesLeft").asInt()).isEqualTo(1);
    }

    @Test
    void aBareAddressOffersTheLastGamePausedOrDealsTheLastPreset() {
        player.open("board=hard&seed=1");
        JsonNode offered = new Player(host).open("");
        assertThat(offered.get("query").asString()).isEqualTo("board=hard&seed=1");
        assertThat(offered.get("status").asString()).isEqualTo("paused");

        player.clear(Preset.HARD, 1);
        JsonNode dealt = new Player(host).open("");
        assertThat(dealt.get("preset").asString()).isEqualTo("hard");
        assertThat(dealt.get("status").asString()).isEqualTo("playing");
    }

    @Test
    void anotherGameDoesNotCostTheDailyInProgress() {
        player.open("daily");
        player.act("hint");
        player.send("start", "board=easy");
        assertThat(player.open("daily").get("hintsLeft").asInt()).isEqualTo(2);
    }

    @Test
    void aRefusedNewGameLeavesThePresentOneAlone() {
        player.open("board=easy&seed=7");
        player.act("hint");
        player.tab.problem("shisen", "start", "board=7x7");
        assertThat(new Player(host).open("").get("hintsLeft").asInt()).isEqualTo(2);
    }

    @Test
    void aPausedTabTakesUpWhatAnotherTabPlayed() {
        player.open("board=easy&seed=7");
        player.send("pause");
        host.pass(1000);
        Player other = new Player(host);
        other.open("board=easy&seed=7");
        other.send("resume");
        other.act("shuffle");
        assertThat(player.send("resume").get("shufflesLeft").asInt()).isEqualTo(1);
    }

    @Test
    void aRestartResetsTheClockAndMakesAPresetPractice() {
        JsonNode first = player.open("board=easy&seed=7");
        player.act("hint");
        host.pass(9000);
        JsonNode again = player.send("restart");
        assertThat(again.get("kinds")).isEqualTo(first.get("kinds"));
        assertThat(again.get("clockMillis").asInt()).isZero();
        assertThat(again.at("/score/penalty").asInt()).isZero();
        assertThat(player.clear(Preset.EASY, 7).get("record").isNull()).isTrue();
        assertThat(player.easyHistory().get("wins")).isEmpty();
    }

    @Test
    void hintsCostNothingInPractice() {
        player.open("board=easy&seed=7&practice=1");
        JsonNode score = player.act("hint").get("score");
        assertThat(score.get("hints").asInt()).isEqualTo(1);
        assertThat(score.get("penalty").asInt()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"pause,paused", "suspend,playing", "tick,playing"})
    void aGameOpensAsPausedAsItWasLeft(String lastCommand, String status) {
        player.open("board=easy&seed=7");
        player.send(lastCommand);
        for (int reloads = 0; reloads < 2; reloads++) {
            assertThat(new Player(host).open("board=easy&seed=7").get("status").asString())
                    .isEqualTo(status);
        }
    }

    @Test
    void aTimedGameHasNoReviewUntilItEnds() {
        assertThat(player.open("board=easy&seed=7").get("reviewable").asBoolean())
                .isFalse();
        assertThat(player.clear(Preset.EASY, 7).get("reviewable").asBoolean()).isTrue();
        assertThat(player.send("restart").get("reviewable").asBoolean()).isTrue();
    }

    @Test
    void settingTheDeviceClockDoesNotChangeTheTime() {
        player.open("board=easy&seed=7");
        host.pass(5000);
        host.setDate("2026-12-25T02:00:00Z");
        assertThat(player.send("tick").get("clockMillis").asInt()).isEqualTo(5000);
    }

    @Test
    void aRemovalSaysHowFarEachTileFell() {
        player.open("tiles=BC/AA/BC&gravity=1");
        player.send("tap", "cell=A2");
        assertThat(player.send("tap", "cell=B2").at("/event/slides")).hasToString("{\"A2\":[0,1],\"B2\":[0,1]}");
    }
}
