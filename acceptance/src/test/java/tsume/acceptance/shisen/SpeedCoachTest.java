package tsume.acceptance.shisen;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;

class SpeedCoachTest extends ShisenBrowserTest {
    @Test
    void aWonGamesReviewOpensOnItsStallAndLeadsToTheCoach() {
        useProfile(phone());
        page.clock().install();
        open(EASY_7);
        List<Move> order = winningOrder(Preset.EASY, 7);
        assertTiles(48);
        playAtOnce(order.subList(0, 4));
        pass(40);
        playAtOnce(order.subList(4, order.size()));
        button("Review").click();
        assertCount(".pace-bars span", 24);
        page.locator("[data-stall=true]").last().click();
        assertText(".game-message", "Pair 5 took 4");
        assertThat(page.locator("[data-mark=hinted]").first()).isVisible();
        assertAccessible();
        link("Speed coach").click();
        assertText("[data-verdict]", "before your links are rated: 4");
        assertAccessible();
    }

    @Test
    void aDrillShowsAMissedPairStopsWhileUnseenAndOutlastsAReload() {
        useProfile(desktop());
        page.clock().install();
        open("#/shisen/drill?link=border&seed=7&seconds=600&times=x,x,x,x,x,x,x,1000");
        button("Continue").click();
        setHidden(true);
        pass(700);
        setHidden(false);
        button("Continue").click();
        playAtOnce(shownBoard(Preset.NORMAL.size()).moves());
        assertText(".game-message", "Board 10");
        page.reload();
        button("Continue").click();
        assertAccessible();
        pass(600);
        assertText(".game-message", "Missed:");
        assertCount("[data-mark=played]", 2);
        page.keyboard().press("n");
        assertText(".panel", "2/10");
    }
}
