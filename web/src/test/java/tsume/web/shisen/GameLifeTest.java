package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.game.SavedGames;
import tsume.web.FakeHost;

/** A game is dealt, played and finished once, whatever tabs, reloads and imports come between. */
class GameLifeTest {
    private static final String NOON_IN_KOREA = "2026-12-25T03:00:00Z";
    private static final String EASY_7 = "board=easy&seed=7";

    private final FakeHost host = new FakeHost(NOON_IN_KOREA);
    private final Player player = new Player(host);

    @Test
    void aWonGameOpensOnItsResultAndReview() {
        JsonNode won = player.winEasy(7, 61_000);
        JsonNode transcript = player.send("transcript");
        host.pass(5000);
        for (Player later : List.of(player, new Player(host))) {
            JsonNode again = later.open(EASY_7);
            assertThat(status(again)).isEqualTo("won");
            assertThat(again.get("score")).isEqualTo(won.get("score"));
            assertThat(again.get("record")).isEqualTo(won.get("record"));
            assertThat(later.send("transcript")).isEqualTo(transcript);
        }
        assertThat(player.easyHistory().get("wins")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"tiles=AB/CD,shuffle shuffle,lost", "tiles=AA&practice=1,A1-B1,won", "tiles=AA&trap=1,A1-B1,won"})
    void everyKindOfGameStaysFinishedUntilItIsRestarted(String query, String actions, String status) {
        player.open(query);
        List.of(actions.split(" ", -1)).forEach(player::act);
        Player reloaded = new Player(host);
        assertThat(status(reloaded.open(query))).isEqualTo(status);
        assertThat(reloaded.unfinished()).isEmpty();
        reloaded.send("restart");
        assertThat(status(new Player(host).open(query))).isIn("playing", "stuck");
    }

    @Test
    void aLostPresetStaysLostAndOnceForgottenSetsNoRecord() {
        long seed = loseAPreset();
        assertThat(status(new Player(host).open("board=easy&seed=" + seed))).isEqualTo("lost");
        finishEnoughGamesToDropTheOldest();
        assertSetsNoRecord(seed);
    }

    @Test
    void aWinOutlastsItsMoves() {
        player.open(EASY_7);
        player.act("hint");
        host.pass(30_000);
        JsonNode score = player.clear(Preset.EASY, 7).get("score");
        finishEnoughGamesToDropTheOldest();

        JsonNode again = new Player(host).open(EASY_7);
        assertThat(status(again)).isEqualTo("won");
        assertThat(again.get("score")).isEqualTo(score);
        assertThat(again.get("reviewable").asBoolean()).isFalse();
        assertThat(host.storage.keySet())
                .filteredOn(key -> key.contains("result"))
                .hasSizeLessThan(110);
    }

    @Test
    void aDealThatWasPractisedSetsNoRecord() {
        player.open(EASY_7 + "&practice=1");
        assertSetsNoRecord(7);
    }

    @Test
    void practisingADealHalfwayThroughCostsItsRecord() {
        player.open(EASY_7);
        player.play(Preset.EASY, 7, 3);
        new Player(host).open(EASY_7 + "&practice=1");
        assertThat(player.clear(Preset.EASY, 7).at("/record/exclusion").asString())
                .isEqualTo("seen");
        assertThat(player.easyHistory().get("wins")).isEmpty();
    }

    @Test
    void aDeletedGameSetsNoRecordWhenItIsDealtAgain() {
        player.open(EASY_7);
        player.play(Preset.EASY, 7, 3);
        player.send("suspend");
        player.tab.send("shisen-unfinished", "delete", "query=" + EASY_7);
        assertThat(player.unfinished()).isEmpty();
        assertSetsNoRecord(7);
    }

    @Test
    void theDailyIsASeenDealOfItsSeed() {
        player.open("daily");
        assertThat(player.open("board=normal&seed=20261225")
                        .at("/record/exclusion")
                        .asString())
                .isEqualTo("seen");
    }

    @Test
    void aGameLeftForTheDailyIsOfferedAfterIt() {
        player.open(EASY_7);
        player.play(Preset.EASY, 7, 3);
        player.winDaily("2026-12-25", 1000);
        Player reloaded = new Player(host);
        assertThat(status(reloaded.open("daily=2026-12-25"))).isEqualTo("won");
        assertThat(reloaded.unfinished()).containsExactly(EASY_7);
        assertThat(reloaded.open("").get("tilesLeft").asInt()).isEqualTo(42);
    }

    @ParameterizedTest
    @ValueSource(strings = {"start", "next", "restart"})
    void anotherGameKeepsThePresetInPlay(String command) {
        player.open(EASY_7);
        player.play(Preset.EASY, 7, 3);
        player.send(command, "board=hard");
        assertThat(player.unfinished()).containsExactly(EASY_7);
        assertThat(new Player(host).open(EASY_7).get("tilesLeft").asInt()).isEqualTo(42);
    }

    @Test
    void practisingAPresetAgainGoesOnWithThePracticeUnderWay() {
        player.winEasy(7, 1000);
        player.send("restart");
        player.play(Preset.EASY, 7, 3);
        player.open(EASY_7);
        assertThat(player.send("restart").get("tilesLeft").asInt()).isEqualTo(42);
    }

    @Test
    void everyGameInPlayIsKeptButOnlyTheLatestUntouchedOnes() {
        for (int seed = 0; seed < 60; seed++) {
            player.open("board=easy&seed=" + seed);
            player.play(Preset.EASY, seed, seed % 2);
            host.pass(1000);
        }
        assertThat(player.unfinished())
                .hasSize(30)
                .startsWith("board=easy&seed=59")
                .endsWith("board=easy&seed=1");
        assertThat(host.storage.values())
                .filteredOn(line -> line.contains("|dealt|"))
                .hasSizeBetween(SavedGames.UNTOUCHED_KEPT - 1, SavedGames.UNTOUCHED_KEPT);
        assertSetsNoRecord(0);

        Player elsewhere = new Player(new FakeHost(NOON_IN_KOREA));
        elsewhere.importFile(player.export());
        assertThat(elsewhere.unfinished()).isEqualTo(player.unfinished());
    }

    @Test
    void aGameFinishedInOneTabIsFinishedInTheOther() {
        player.open(EASY_7);
        Player other = new Player(host);
        other.open(EASY_7);
        host.pass(40_000);
        player.clear(Preset.EASY, 7);
        host.pass(9000);
        assertThat(other.clear(Preset.EASY, 7).at("/score/total").asInt()).isEqualTo(40);
        assertThat(player.easyHistory().get("wins")).hasSize(1);
        assertThat(player.unfinished()).isEmpty();
    }

    @Test
    void twoRunningTabsLoseNoMoveAndNoTime() {
        player.open(EASY_7);
        player.send("pause");
        Player other = new Player(host);
        other.open(EASY_7);
        other.send("resume");
        host.pass(30_000);
        other.send("tick");
        assertThat(player.send("resume").get("clockMillis").asInt()).isEqualTo(30_000);

        player.play(Preset.EASY, 7, 2);
        other.send("tick");
        other.play(Preset.EASY, 7, 3);
        player.send("tick");
        assertThat(new Player(host).open(EASY_7).get("tilesLeft").asInt()).isEqualTo(42);
    }

    @Test
    void importingAGameAgainAfterItsEndDoesNotReviveIt() {
        player.open(EASY_7);
        player.play(Preset.EASY, 7, 3);
        String halfway = player.export();
        player.clear(Preset.EASY, 7);
        for (int round = 0; round < 2; round++) {
            player.importFile(halfway);
            assertThat(status(player.open(EASY_7))).isEqualTo("won");
            assertThat(player.unfinished()).isEmpty();
            finishEnoughGamesToDropTheOldest();
        }
        assertThat(player.easyHistory().get("wins")).hasSize(1);
    }

    @Test
    void aGameFinishedOnAnotherDeviceEndsHereOnImport() {
        player.open(EASY_7);
        player.play(Preset.EASY, 7, 3);
        Player elsewhere = new Player(new FakeHost(NOON_IN_KOREA));
        elsewhere.importFile(player.export());
        elsewhere.open(EASY_7);
        elsewhere.clear(Preset.EASY, 7);

        player.importFile(elsewhere.export());
        JsonNode view = player.send("show");
        assertThat(status(view)).isEqualTo("won");
        assertThat(view.get("reviewable").asBoolean()).isTrue();
    }

    @Test
    void aGameFinishedOnTwoDevicesCountsOnce() {
        player.open(EASY_7);
        Player elsewhere = new Player(new FakeHost(NOON_IN_KOREA));
        elsewhere.importFile(player.export());
        host.pass(50_000);
        player.clear(Preset.EASY, 7);
        elsewhere.winEasy(7, 0);

        player.importFile(elsewhere.export());
        assertThat(player.easyHistory().get("wins")).hasSize(1);
        assertThat(player.easyHistory().get("best").asInt()).isEqualTo(50);
    }

    @Test
    void aDealWonAgainOnAnotherDeviceIsNotTheBest() {
        player.winEasy(7, 50_000);
        FakeHost nextDay = new FakeHost("2026-12-26T03:00:00Z");
        Player elsewhere = new Player(nextDay);
        elsewhere.winEasy(7, 20_000);
        player.importFile(elsewhere.export());
        assertThat(player.easyHistory().get("best").asInt()).isEqualTo(50);
    }

    private void assertSetsNoRecord(long seed) {
        assertThat(player.open("board=easy&seed=" + seed)
                        .at("/record/exclusion")
                        .asString())
                .isEqualTo("seen");
        JsonNode won = player.clear(Preset.EASY, seed);
        assertThat(status(won)).isEqualTo("won");
        assertThat(won.at("/record/beaten").asBoolean()).isFalse();
        assertThat(player.easyHistory().get("wins")).isEmpty();
    }

    /** Spends both shuffles and takes the first pair that links, on one deal after another until that loses. */
    private long loseAPreset() {
        for (long seed = 0; ; seed++) {
            host.storage.clear();
            player.open("board=easy&seed=" + seed);
            player.act("shuffle");
            JsonNode view = player.act("shuffle");
            while (status(view).equals("playing")) {
                view = player.act(Player.board(view).moves().get(0));
            }
            if (status(view).equals("lost")) {
                return seed;
            }
        }
    }

    private void finishEnoughGamesToDropTheOldest() {
        for (int kind = 1; kind <= SavedGames.FINISHED_KEPT + 20; kind++) {
            host.pass(1000);
            player.open("tiles=" + kind + "," + kind);
            player.act("A1-B1");
        }
    }

    private static String status(JsonNode view) {
        return view.get("status").asString();
    }
}
