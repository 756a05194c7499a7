package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.Text;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Preset;

class StandardGameTest extends ShisenBrowserTest {
    @Test
    void aWholeBoardClearsByClickingAndSetsARecord() {
        useProfile(desktop());
        freezeTime("2026-12-25T03:00:00Z");
        open(EASY_7);
        tool("hint").click();
        pass(61);
        winningOrder(Preset.EASY, 7).forEach(move -> click(move.first(), move.second()));
        assertStatus("won");
        assertText(".panel", "A new best!1:16Clock1:01Penalty+0:15Best1:16");

        button("New game").click();
        assertTiles(48);
        assertText("[data-clock]", "0:00");
        assertText("[data-best]", "1:16");
        open("#/shisen/history");
        assertCount(".times-chart circle:not(.best)", 1);
        assertText("tbody", "1:16");
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void eachPresetIsTheEnginesDealAndFitsAPhoneUpright(Preset preset) {
        useProfile(phone());
        open("#/shisen?board=" + Text.keyword(preset) + "&seed=7");
        assertThat(shownBoard(preset.size()))
                .isEqualTo(Dealer.SPREAD.deal(preset.size(), 7).board());
        assertThat(page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"))
                .isEqualTo(List.of(360, 740));
        BoundingBox first = tile("A1").boundingBox();
        BoundingBox last =
                tile(new Cell(preset.size().width(), preset.size().height())).boundingBox();
        assertThat(tile("B1").boundingBox().x).as("a row runs down the screen").isEqualTo(first.x);
        assertThat(Math.min(first.width, first.height)).isGreaterThanOrEqualTo(36);
        assertThat(last.x + last.width).isLessThan(360);
        assertThat(last.y + last.height).isLessThan(tool("hint").boundingBox().y);
    }

    @Test
    void all36KindsDifferWithoutTheirColours() {
        open("#/shisen?board=18x8&seed=1");
        Object drawings =
                page.locator("[data-cell] svg").evaluateAll("all => new Set(all.map(svg => svg.innerHTML)).size");
        assertThat(drawings).isEqualTo(36);
        assertThat(page.locator("[data-kind='21']").first().getAttribute("aria-label"))
                .startsWith("vermilion heart, ");
    }

    @Test
    void aRemovalShowsItsPathThroughTheBorder() {
        useProfile(desktop());
        freezeTime("2026-12-25T03:00:00Z");
        open("#/shisen?tiles=ABBA");
        click("A1", "D1");
        page.clock().runFor(50);
        assertThat(page.locator(".departure .path-core").getAttribute("points").split(" "))
                .hasSize(4);
        pass(1);
        assertCount(".departure", 0);
    }

    @Test
    void aFailedLinkShowsTheExtraBend() {
        open("#/shisen?tiles=XAXX/XXXX/AXXX/XXXX");
        click("B1", "A3");
        assertCount(".bend", 3);
        assertText(".bend.extra", "3");
        assertText(".game-message", "3 bends");
        assertTiles(16);
    }

    @Test
    void aFailedLinkShowsTheWalls() {
        open("#/shisen?tiles=AXXX/XXXX/XXAX/XXXX");
        click("A1", "C3");
        assertThat(page.locator("[data-mark=wall]").evaluateAll("all => all.map(tile => tile.dataset.cell)"))
                .isEqualTo(List.of("C2", "B3", "D3", "C4"));
        assertSpoken("C3 is enclosed by C2, B3, D3, C4");
    }

    @Test
    void threeHintsCostFifteenSecondsEach() {
        open("#/shisen?tiles=AABBCCDD");
        for (String pair : List.of("AB", "CD", "EF")) {
            tool("hint").click();
            assertSpoken(pair.charAt(0) + "1 and " + pair.charAt(1) + "1");
            assertCount("[data-mark=hinted]", 2);
            click(pair.charAt(0) + "1", pair.charAt(1) + "1");
        }
        page.keyboard().press("h");
        assertSpoken("No hints are left");
        assertText("[data-penalty]", "+0:45");
    }

    @Test
    void aStuckGameAsksForAShuffleAndItsClockRunsOn() {
        useProfile(desktop());
        freezeTime("2026-12-25T03:00:00Z");
        open("#/shisen?tiles=AB/BA");
        assertStatus("stuck");
        tool("hint").click();
        assertText(".game-message", "the hint was not used");
        assertText("[data-tool=hint]", "3");
        pass(5);
        tool("shuffle").click();
        assertStatus("playing");
        pass(5);
        assertText("[data-clock]", "0:10");
    }

    @Test
    void theGameEndsOnlyWhenNoShuffleIsLeftAndTheNextClockRuns() {
        useProfile(desktop());
        freezeTime("2026-12-25T03:00:00Z");
        open("#/shisen?tiles=AB/CD");
        tool("shuffle").click();
        assertStatus("stuck");
        pass(9);
        tool("shuffle").click();
        assertStatus("lost");
        assertText(".panel", "Tiles left: 4");

        button("New game").click();
        pass(2);
        assertText("[data-clock]", "0:02");
    }

    @Test
    void pausingHidesTheBoardAndStopsTheClock() {
        useProfile(desktop());
        freezeTime("2026-12-25T03:00:00Z");
        open(EASY_7);
        List<Runnable> waysToPause = List.of(() -> page.keyboard().press("p"), () -> setHidden(true));
        for (Runnable pause : waysToPause) {
            pass(3);
            pause.run();
            assertStatus("paused");
            assertCount("[data-cell]:visible", 0);
            pass(600);
            setHidden(false);
            page.keyboard().press("p");
            assertStatus("playing");
        }
        assertText("[data-clock]", "0:06");
    }

    @Test
    void theHelpIsIllustratedAndCostsNoTime() {
        useProfile(desktop());
        freezeTime("2026-12-25T03:00:00Z");
        open(EASY_7);
        tool("menu").click();
        page.locator("dialog").getByText("Help").click();
        assertCount("dialog figure", 4);
        assertStatus("paused");
        pass(60);
        page.keyboard().press("Escape");
        assertStatus("playing");
        pass(1);
        assertText("[data-clock]", "0:01");
    }

    @Test
    void aLinkFollowedInTheSameInstantAsAMoveStillOpens() {
        open(EASY_7);
        page.evaluate("location.hash = '#/shisen?tiles=AA'; document.querySelector('[data-cell]').click()");
        assertTiles(2);
    }

    @Test
    void aBadLinkSaysWhatIsWrongAsText() {
        open("#/shisen?board=<b>huge</b>");
        assertText("main [role=alert]", "“<b>huge</b>” is not a board size");
        link("Go on without it").click();
        assertStatus("playing");
    }
}
