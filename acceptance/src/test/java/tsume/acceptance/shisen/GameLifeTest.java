package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.Preset;

/** What only a browser shows of a game's life. Its rules are tested on the JVM. */
class GameLifeTest extends ShisenBrowserTest {
    @Test
    void aResultAndItsReviewSurviveAReloadBackAndADiscardedTab() {
        open(EASY_7);
        playAtOnce(winningOrder(Preset.EASY, 7));
        page.reload();
        assertStatus("won");
        button("Review").click();
        button("Next move").click();
        button("Next move").click();
        page.reload();
        assertText(".game-message", "3/24");
        button("Close").click();
        assertStatus("won");

        link("Tsume").click();
        page.goBack();
        assertStatus("won");
        button("Review").click();
        button("Next move").click();
        discardTab();
        assertText(".game-message", "2/24");
        button("Close").click();
        assertStatus("won");
        open("#/shisen/history");
        assertText("[data-wins]", "1");
    }

    @Test
    void aTimedGameCannotBeReviewedByItsAddress() {
        open(EASY_7 + "&review=0");
        assertStatus("playing");
        assertThat(page.url()).endsWith(EASY_7);
    }

    @Test
    void aGameThatWasPausedOrLeftComesBackPaused() {
        useProfile(phone());
        open(EASY_7);
        tool("pause").click();
        page.reload();
        assertStatus("paused");

        button("Continue").click();
        playAtOnce(winningOrder(Preset.EASY, 7).subList(0, 2));
        setHidden(true);
        page.waitForFunction("() => Object.values(localStorage).some(line => line.includes('|in-play|1|'))");
        discardTab();
        assertStatus("paused");
        button("Continue").click();
        assertTiles(44);
    }

    @Test
    void unfinishedGamesAreListedAndLeaveOnlyWhenDeleted() {
        useProfile(phone());
        open(EASY_7);
        playAtOnce(winningOrder(Preset.EASY, 7).subList(0, 2));
        tool("menu").click();
        page.locator(".preset-grid").getByText("Hard").click();
        tool("shuffle").click();
        tool("menu").click();
        link("Unfinished 2").click();
        page.locator(".unfinished a").getByText("Easy").click();
        button("Continue").click();
        assertTiles(44);

        link("Tsume").click();
        assertText(".unfinished", "Easy 44 left");
        assertAccessible();
        link("See all").click();
        doubleTap(button("Delete Hard"));
        assertAccessible();
        button("Delete").click();
        assertCount(".unfinished li", 1);
        assertText(".unfinished", "Easy");
    }

    @Test
    void aWinInOneTabEndsTheGameInTheOther() {
        open(EASY_7);
        Page first = page;
        page = page.context().newPage();
        open(EASY_7);
        playAtOnce(winningOrder(Preset.EASY, 7));
        page = first;
        assertStatus("won");
    }

    @Test
    void restartingTheDailyAfterMidnightAsksFirst() {
        useProfile(desktop());
        freezeTime("2026-12-25T14:59:00Z");
        open("#/shisen?daily=today");
        tool("shuffle").click();
        tool("menu").click();
        pass(120);
        button("Restart").click();
        button("Keep this game").click();
        assertText("[data-tool=shuffle]", "1");
        button("Restart").click();
        button("Restart anyway").click();
        assertStatus("playing");
        assertText("[data-tool=shuffle]", "2");
    }

    @Test
    void thePracticeFormTheMonthAndTheSizeAreRemembered() {
        useProfile(desktop());
        freezeTime("2026-12-25T03:00:00Z");
        open(EASY_7);
        tool("menu").click();
        page.getByLabel("Width").fill("22");
        page.mouse().click(5, 400);
        assertCount("dialog", 0);
        page.reload();
        tool("menu").click();
        assertThat(page.getByLabel("Width").inputValue()).isEqualTo("22");

        link("Calendar").click();
        button("Previous month").click();
        link("3 November 2026: not cleared").click();
        assertText("h1", "3 Nov");
        page.goBack();
        assertText(".calendar h2", "November");

        open("#/shisen/history");
        page.getByLabel("Hard").check();
        page.reload();
        assertCount("[value=hard]:checked", 1);
    }
}
