package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.shisen.Preset;
import tsume.web.FakeHost;

class RaceTest {
    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Player player = new Player(host);

    @AfterEach
    void everySaveReadsBack() {
        player.assertEverySaveReadsBack();
    }

    @ParameterizedTest
    @CsvSource({"50000, won, 10", "60400, tied, 0", "61000, lost, 1"})
    void whoeverOpensARaceIsToldWhoWon(int millis, String outcome, int margin) {
        assertThat(player.open(easyRace()).get("status").asString()).isEqualTo("paused");
        player.send("resume");
        host.pass(millis);
        JsonNode result = player.clear(Preset.EASY, 7);
        assertThat(result.at("/race/outcome").asString()).isEqualTo(outcome);
        assertThat(result.at("/race/margin").asInt()).isEqualTo(margin);
        assertThat(result.at("/record/best").asInt()).isEqualTo(millis / 1000);
        assertThat(new Player(host).open(easyRace()).get("race")).isEqualTo(result.get("race"));
    }

    @Test
    void theGhostKeepsItsPaceAndGainsOnAHint() {
        player.open(easyRace());
        player.send("resume");
        host.pass(19_999);
        assertThat(player.send("tick").get("ghostTilesLeft").asInt()).isEqualTo(48);
        host.pass(1);
        assertThat(player.send("tick").get("ghostTilesLeft").asInt()).isEqualTo(28);
        host.pass(25_000);
        assertThat(player.act("hint").at("/race/ghostTilesLeft").asInt()).isZero();
    }

    @Test
    void aRaceJoinsAGameInPlayAndStaysWithItsSaveAndItsRestart() {
        player.open("board=easy&seed=7");
        player.play(Preset.EASY, 7, 2);
        assertThat(player.open(easyRace()).get("tilesLeft").asInt()).isEqualTo(44);
        Player later = new Player(host);
        assertThat(later.open("").at("/race/ghost/total").asInt()).isEqualTo(60);
        assertThat(later.send("restart").at("/race/ghost/total").asInt()).isEqualTo(60);
    }

    @Test
    void aRaceOnADealThatWasWonIsPracticeAndLeavesTheRecord() {
        player.winEasy(7, 90_000);
        assertThat(player.open(easyRace()).get("practice").asBoolean()).isTrue();
        player.send("resume");
        assertThat(player.clear(Preset.EASY, 7).at("/race/outcome").asString()).isEqualTo("won");
        assertThat(player.easyHistory().get("best").asInt()).isEqualTo(90);
    }

    @Test
    void theCalendarSharesTodaysRaceWhichIsPracticeWhereTheDayHasNotCome() {
        player.winDaily("2026-12-25", 80_000);
        JsonNode early = new Player(new FakeHost("2026-12-24T03:00:00Z"))
                .open("daily=2026-12-25&race="
                        + player.tab
                                .send("shisen-records", "challenge")
                                .get("race")
                                .asString());
        assertThat(early.get("practice").asBoolean()).isTrue();
        assertThat(early.at("/race/ghost/total").asInt()).isEqualTo(80);
    }

    @Test
    void aCutLinkIsRefusedAndStoresNothing() {
        String link = easyRace();
        assertThat(player.tab
                        .problem(
                                "shisen",
                                "open",
                                link.substring(0, link.length() - 3).split("&", -1))
                        .get("key")
                        .asString())
                .isEqualTo("damaged-race");
        assertThat(host.storage).isEmpty();
    }

    /** Ten pairs at 20 seconds, and the rest at 60. */
    private static String easyRace() {
        FakeHost elsewhere = new FakeHost("2026-12-25T01:00:00Z");
        Player friend = new Player(elsewhere);
        friend.open("board=easy&seed=7");
        elsewhere.pass(20_000);
        friend.play(Preset.EASY, 7, 10);
        elsewhere.pass(40_000);
        friend.clear(Preset.EASY, 7);
        return "board=easy&seed=7&race=" + friend.send("challenge").get("race").asString();
    }
}
