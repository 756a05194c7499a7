package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route.FulfillOptions;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.solver.Trap;
import tsume.engine.shisen.solver.Traps;

class CoachTest extends ShisenBrowserTest {
    @BeforeEach
    void stillPicturesForAxe() {
        useProfile(desktop().setReducedMotion(ReducedMotion.REDUCE));
    }

    @Test
    void aSafeHintAvoidsTheSnareAndComesFromAWorker() {
        open(SNARE + "&practice=1");
        for (int pairs = 4; pairs > 0; pairs--) {
            tool("hint").click();
            assertCount("[data-mark=hinted]", 2);
            page.locator("[data-mark=hinted]").first().click();
            page.locator("[data-mark=hinted]").last().click();
            assertTiles(2 * pairs - 2);
        }
        assertStatus("won");
        assertThat(page.workers()).hasSize(1);
    }

    @Test
    void theLightGoesOutAndTheGameWindsBack() {
        open(SNARE + "&practice=1");
        assertCount("[data-outlook]", 0);
        tool("menu").click();
        page.getByLabel("Show whether the board is still winnable").check();
        assertAccessible();
        page.keyboard().press("Escape");
        assertCount("[data-outlook=winnable]", 1);
        click("A1", "B1");
        assertCount("[data-outlook=lost]", 1);
        assertSpoken("can no longer be cleared");
        click("E1", "F1");
        button("Back to winnable").click();
        assertTiles(8);
        assertCount("[data-outlook=winnable]", 1);

        click("A1", "B1");
        tool("pause").click();
        tool("menu").click();
        button("Back to winnable").click();
        assertStatus("playing");
        assertTiles(8);
    }

    @Test
    void aTrapIsSuddenDeathAndItsReviewShowsTheBetterMove() {
        open(SNARE + "&trap=1");
        click("A1", "B1");
        assertStatus("lost");
        button("Review").click();
        assertText("[data-summary]", "lost on move 1");
        assertText(".game-message", "Loses (striped): vermilion circle A1–B1");
        assertCount(".path", 2);
        assertAccessible();
        page.keyboard().press("ArrowRight");
        assertText(".game-message", "The end");
        button("Mistake").click();
        link("Try it").click();
        assertStatus("playing");
        assertTiles(8);
        assertCount("[data-mark=hinted]", 2);

        click("A1", "B1");
        tool("menu").click();
        button("Review").click();
        link("Try it").click();
        assertTiles(8);
        assertCount("[data-mark=hinted]", 2);
    }

    @Test
    void aSeedGivesTheSameTrapAsOnTheJvmAndAWinLeadsUpAGrade() {
        Trap trap = Traps.generate(7, 1);
        open("#/shisen/trap?grade=1&seed=7");
        assertStatus("playing");
        assertThat(shownBoard(trap.board().size())).isEqualTo(trap.board());
        playAtOnce(trap.solution());
        button("Review").click();
        assertText("[data-summary]", "No move lost the board");
        button("Close").click();
        link("Next trap").click();
        assertText("h1", "Trap, grade 2");
        open("#/shisen/trap");
        assertText(".trap-grades a:first-child", "Cleared: 1");
        assertAccessible();
    }

    @Test
    void theSolverPageStepsThroughAPastedBoard() {
        open("#/shisen/solve");
        page.locator("textarea").fill("사\t천\t<b>\r\n<b>\t천\t사\t성");
        assertText(".solver-outcome", "Line 2: row 2 (“<b> 천 사 성”) is 4 wide");
        page.locator("textarea").fill("<b>\t천\t<b>\r\n사\t천\t사");
        button("Solve").click();
        assertText("[data-summary]", "can be cleared");
        assertText(".board", "<b>천<b>사천사");
        for (int tiles = 4; tiles >= 0; tiles -= 2) {
            button("Next move").click();
            assertCount(".board .tile", tiles);
        }
    }

    @Test
    void pastedNamesStayTextAndStayOnTheirTiles() {
        useProfile(phone());
        open("#/shisen/solve");
        String family = "👨‍👩‍👧";
        List<String> names = List.of("<img>", family, "東南西北", "dragon-of-a-zoo-red");
        page.locator("textarea").fill((String.join(" ", names) + "\n").repeat(2));
        button("Solve").click();
        assertText("[data-summary]", "can be cleared");
        assertText(".board", "<img>" + family + "東南西北drago…oo-red");
        assertCount("main img", 0);
        assertThat(page.locator(".board .tile").evaluateAll("""
                        tiles => tiles.every(tile => [...tile.querySelectorAll('text')].every(
                          line => line.getBoundingClientRect().width <= tile.offsetWidth))""")).isEqualTo(true);
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
    }

    @Test
    void aSearchThatThePlayerHasLeftDoesNotHoldUpTheNext() {
        useProfile(desktop().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
        page.route(
                "**/coach.worker*",
                route -> route.fulfill(
                        new FulfillOptions().setContentType("text/javascript").setBody("// Never answers")),
                new Page.RouteOptions().setTimes(1));
        page.waitForWorker(() -> open("#/shisen/trap?grade=5"));
        assertCount("progress", 1);
        open("#/shisen/solve?tiles=AABB");
        assertText("[data-summary]", "can be cleared");
    }

    @Test
    void theSolverPageExplainsADrawnBoardThatCannotBeCleared() {
        open("#/shisen/solve");
        button("empty, A1").click();
        button("empty, B2").click();
        page.getByLabel("navy star").check();
        button("empty, B1").click();
        button("empty, A2").click();
        button("Solve").click();
        assertText(".solver-outcome", "lock each other in: vermilion circle, navy star");
        assertCount("[data-mark=wall]", 4);
        assertAccessible();
    }
}
