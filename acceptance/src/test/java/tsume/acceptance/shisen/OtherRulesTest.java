package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Matching;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;

class OtherRulesTest extends ShisenBrowserTest {
    @Test
    void practiceDealsUnderTheChosenRulesAndTellsThem() {
        useProfile(phone());
        open(EASY_7);
        tool("menu").click();
        page.getByLabel("Kinds").fill("6");
        page.getByLabel("Bends").selectOption("1");
        page.locator("select[name=border]").selectOption("closed");
        page.locator("select[name=slide]").selectOption("left");
        assertAccessible();
        button("Start").click();
        assertText(".game-message", "Only one bend. Tiles slide left. Paths may not leave the board.");
        assertSpoken("Only one bend.");
        assertCount("[data-kind='6']", 16);
        assertThat(page.url()).endsWith("&practice=1&bends=1&border=closed&slide=left");
        page.keyboard().press("?");
        assertText("dialog .special-rules", "Tiles slide left.");
    }

    @Test
    void aTypedBoardKeepsItsPicturesAndSaysWhyALinkFails() {
        open("#/shisen?tiles=🍎🍌🍌🍎/🌸🧱🧱🌼&wall=🧱&same=🌸,🌼&border=closed");
        click("A1", "D1");
        assertText(".game-message", "the border is closed");
        assertCount(".path.failed", 1);
        click("B1", "C1", "A1", "D1");
        assertSpoken("Removed 🍎");
        page.reload();
        assertThat(tile("D2").getAttribute("aria-label")).contains("🌼");
        click("A2", "D2");
        assertStatus("won");
    }

    @Test
    void aClassicWinIsInTheHistory() {
        open(EASY_7);
        tool("menu").click();
        page.locator(".preset-grid button").nth(3).click();
        assertText("h1", "Classic");
        long seed = Long.parseLong(page.url().substring(page.url().indexOf("seed=") + 5));
        playAtOnce(Dealer.SPREAD
                .deal(new Size(18, 8), Rules.STANDARD.with(Matching.MAHJONG), new Rng(seed, 0))
                .order());
        assertText(".panel", "A new best");
        open("#/shisen/history?board=classic");
        assertText("[data-wins]", "1");
    }
}
