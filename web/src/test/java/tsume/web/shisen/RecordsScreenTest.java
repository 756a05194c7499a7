package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tsume.engine.shisen.Preset;
import tsume.web.FakeHost;

class RecordsScreenTest {
    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Player player = new Player(host);

    @Test
    void theRecordIsRoundedSecondsPlusThePenalty() {
        player.open("board=easy&seed=1");
        player.act("hint");
        host.pass(60_500);
        JsonNode won = player.clear(Preset.EASY, 1);
        assertThat(won.at("/record/best").asInt()).isEqualTo(61 + 15);
        assertThat(won.at("/record/beaten").asBoolean()).isTrue();
    }

    @Test
    void onlyAFasterTimeBeatsTheRecord() {
        player.winEasy(1, 60_000);
        assertThat(player.winEasy(2, 60_400).at("/record/beaten").asBoolean()).isFalse();
        assertThat(player.winEasy(3, 90_000).at("/record/best").asInt()).isEqualTo(60);
        assertThat(player.winEasy(4, 50_000).at("/record/beaten").asBoolean()).isTrue();
        assertThat(player.easyHistory().get("best").asInt()).isEqualTo(50);
        assertThat(player.easyHistory().get("recentMean").asInt()).isEqualTo(65);
    }

    @Test
    void eachPresetAndEachDayHasItsOwnRecord() {
        player.winEasy(1, 10_000);
        player.winDaily("2026-12-24", 20_000);
        assertThat(player.open("board=normal&seed=1").at("/record/best").isNull())
                .isTrue();
        assertThat(player.open("daily=2026-12-25").at("/record/best").isNull()).isTrue();
        assertThat(player.winDaily("2026-12-24", 30_000).at("/record/best").asInt())
                .isEqualTo(20);
    }

    @Test
    void aDailyBegunBeforeMidnightInKoreaBelongsToThatDay() {
        host.setDate("2026-12-25T14:59:00Z");
        player.open("daily");
        host.pass(180_000);
        player.send("tick");
        Player afterReload = new Player(host);
        afterReload.open("daily=2026-12-25");
        afterReload.clear(Preset.NORMAL, 20261225);

        JsonNode daily = afterReload.daily();
        assertThat(daily.get("today").asString()).isEqualTo("2026-12-26");
        assertThat(daily.get("days").propertyNames()).containsExactly("2026-12-25");
        assertThat(daily.get("streak").asInt()).isEqualTo(1);
    }

    @Test
    void aStreakNeedsEachBoardOnItsOwnDay() {
        for (String date : List.of("2026-12-20", "2026-12-21", "2026-12-22", "2026-12-24", "2026-12-25")) {
            host.setDate(date + "T03:00:00Z");
            player.winDaily(date, 1000);
        }
        player.winDaily("2026-12-23", 1000);
        player.winDaily("2026-12-26", 1000);
        assertThat(player.daily().get("streak").asInt()).isEqualTo(2);
        assertThat(player.daily().get("longestStreak").asInt()).isEqualTo(3);
        assertThat(player.daily().at("/days/2026-12-23/onTheDay").asBoolean()).isFalse();

        host.setDate("2026-12-26T14:59:59Z");
        assertThat(player.daily().get("streak").asInt()).isEqualTo(2);
        host.setDate("2026-12-26T15:00:00Z");
        assertThat(player.daily().get("streak").asInt()).isZero();
    }

    @Test
    void aStarredDayKeepsItsOwnTime() {
        player.winDaily("2026-12-25", 90_000);
        host.setDate("2026-12-27T03:00:00Z");
        JsonNode replayed = player.winDaily("2026-12-25", 30_000);
        assertThat(replayed.get("record")).hasToString("""
                {"best":90,"beaten":false,"exclusion":"late","streak":0}""");
        assertThat(player.daily().at("/days/2026-12-25/total").asInt()).isEqualTo(90);
    }

    @Test
    void tomorrowsDailyIsPracticeAndStillCountsTomorrow() {
        assertThat(player.open("daily=2026-12-26").get("practice").asBoolean()).isTrue();
        player.play(Preset.NORMAL, 20261226, 3);
        assertThat(player.open("daily=2026-12-26").get("tilesLeft").asInt()).isEqualTo(78);
        player.clear(Preset.NORMAL, 20261226);
        assertThat(player.daily().get("days")).isEmpty();

        host.setDate("2026-12-26T03:00:00Z");
        assertThat(player.open("daily").get("status").asString()).isEqualTo("playing");
        assertThat(player.clear(Preset.NORMAL, 20261226).at("/record/streak").asInt())
                .isEqualTo(1);
    }

    @Test
    void aStoredWinFromBeforeItsDayDoesNotStandInTheWay() {
        host.storage.put("tsume/shisen-win/early", "1|daily=2026-12-25|1798081271000|5|0|0");
        assertThat(player.open("daily").get("status").asString()).isEqualTo("playing");
        assertThat(player.winDaily("2026-12-25", 90_000).at("/record/beaten").asBoolean())
                .isTrue();
        assertThat(player.daily().at("/days/2026-12-25/total").asInt()).isEqualTo(90);
    }

    @Test
    void aRestartAfterMidnightIsSaidToLoseTheDay() {
        host.setDate("2026-12-25T14:59:00Z");
        player.open("daily");
        assertThat(restartLosesTheDay()).isFalse();
        host.pass(120_000);
        assertThat(restartLosesTheDay()).isTrue();
        player.clear(Preset.NORMAL, 20261225);
        assertThat(restartLosesTheDay()).as("once the day is earned").isFalse();
        player.open("daily=2026-12-20");
        assertThat(restartLosesTheDay()).as("on a board that never counted").isFalse();
    }

    private boolean restartLosesTheDay() {
        return player.send("restart-cost").get("losesTheDay").asBoolean();
    }

    @Test
    void theHistoryDatesGamesByTheDevice() {
        host.zoneMinutes = -8 * 60;
        player.winEasy(1, 1000);
        assertThat(player.easyHistory().at("/wins/0/day").asString()).isEqualTo("2026-12-24");
    }
}
