package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Day;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Preset;

class DailyTest extends ShisenBrowserTest {
    @ParameterizedTest
    @ValueSource(strings = {"Pacific/Honolulu", "Pacific/Kiritimati"})
    void theDailyFollowsKoreaInEveryTimeZone(String zone) {
        useProfile(desktop().setTimezoneId(zone));
        freezeTime(zone.endsWith("Honolulu") ? "2026-12-24T15:30:00Z" : "2026-12-25T14:30:00Z");
        open("#/shisen/daily");
        link("Play today’s board").click();
        assertText("h1", "25 Dec");
        assertThat(shownBoard(Preset.NORMAL.size())).isEqualTo(Dealer.daily(Day.parse("2026-12-25")));
    }

    @Test
    void aDailyFinishedAfterMidnightKeepsItsDayInTheResultAndTheCalendar() {
        useProfile(desktop().setPermissions(List.of("clipboard-read", "clipboard-write")));
        freezeTime("2026-12-25T14:59:00Z");
        open("#/shisen?daily=today");
        pass(125);
        playAtOnce(winningOrder(Preset.NORMAL, 20261225));
        button("Copy result").click();
        assertText(".panel", "Copied");
        String result = (String) page.evaluate("navigator.clipboard.readText()");
        assertThat(result.split("&race=", -1))
                .hasSize(2)
                .startsWith("Tsume Shisen-Sho 2026-12-25\n2:05 · hints 0 · shuffles 0\n1-day streak\n"
                        + address("#/shisen?daily=2026-12-25"));

        link("Calendar").click();
        assertText("[data-streak]", "1");
        assertText(".day.on-the-day", "25★2:05");
        assertText(".day[aria-current=date]", "26");
        button("Previous month").click();
        link("3 November 2026: not cleared").click();
        assertText("h1", "3 Nov");
    }

    @Test
    void aShareLinkGivesSomeoneElseTheSameBoard() {
        useProfile(desktop().setPermissions(List.of("clipboard-read", "clipboard-write")));
        open("#/shisen");
        Board mine = shownBoard(Preset.EASY.size());
        tool("menu").click();
        button("Copy link").click();
        assertSpoken("Copied");
        String link = (String) page.evaluate("navigator.clipboard.readText()");
        useProfile(phone());
        open(link.substring(link.indexOf('#')));
        assertThat(shownBoard(Preset.EASY.size())).isEqualTo(mine);
    }
}
