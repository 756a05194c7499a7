package tsume.acceptance.shisen;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.solver.Traps;

class SolverPageTest extends ShisenBrowserTest {
    private static final String SOLVER = "#/shisen/solve";

    /** Each reading of the worker's clock is 20 seconds after the last. */
    private static final String RUSH_CLOCK = """
            let now = 0;
            Date.now = Date.prototype.getTime = () => now += 20000;
            0""";

    @Test
    void anUnreadableTextSurvivesATapAReloadAndADiscardedTab() {
        useProfile(phone());
        open(SOLVER);
        Locator cell = button("empty, A1");
        cell.waitFor();
        String shortRow = "A B C D\nD C A\nB E E .";
        field().fill(shortRow);
        assertText(".solver-outcome", "is 3 wide");
        assertThat(cell).isDisabled();
        cell.tap(new Locator.TapOptions().setForce(true));
        page.reload();
        assertThat(field()).hasValue(shortRow);
        discardTab();
        assertThat(field()).hasValue(shortRow);
        open("#/");
        open(SOLVER);
        assertThat(field()).hasValue(shortRow);
        assertText(".solver-outcome", "is 3 wide");
    }

    @Test
    void quickTapsAllPaintThePickedNameAndCanBeUndone() {
        open(SOLVER);
        String typed = "# mine\nA B C D\nD C B A";
        field().fill(typed);
        assertText("[data-note=comment]", "mine");
        page.locator(".palette [aria-label=D]").check();
        page.locator(".editor-canvas .tile").evaluateAll("tiles => tiles.slice(0, 2).forEach(tile => tile.click())");
        assertThat(field()).hasValue("D D C D\nD C B A");
        assertText("main", "Undo brings it back");
        button("Undo").dblclick();
        assertThat(field()).hasValue(typed);
        button("Redo").click();
        assertThat(field()).hasValue("D B C D\nD C B A");
    }

    @Test
    void aDrawingAndThePlaceInItsSolutionOutlastTheTab() {
        open(SOLVER);
        for (String cell : List.of("A1", "B1", "C1", "D1")) {
            button("empty, " + cell).click();
        }
        button("Solve").click();
        button("Next move").click();
        page.reload();
        assertText(".game-message", "2/2");
        page.goBack();
        assertCount(".editor-canvas .tile:not(.vacant)", 4);
        page.goForward();
        assertText(".game-message", "2/2");
        discardTab();
        assertText(".game-message", "2/2");
        link("Play this board").click();
        assertTiles(4);
        page.goBack();
        assertText(".game-message", "2/2");
    }

    @Test
    void escapeOnTheSliderClosesASolutionAndLeavesNoHistory() {
        open("#/");
        open(SOLVER);
        field().fill("AABBCC");
        button("Solve").click();
        page.locator("[type=range]").press("ArrowRight");
        assertText(".game-message", "2/3");
        page.keyboard().press("Escape");
        assertThat(field()).hasValue("AABBCC");
        page.goBack();
        assertThat(page).hasURL(address("#/"));
    }

    @Test
    void aShuffleIsNotCountedAsAMove() {
        open("#/shisen?tiles=AAAA&practice=1");
        tool("shuffle").click();
        click("A1", "B1", "C1", "D1");
        button("Review").click();
        assertThat(page.locator(".stepper .game-message")).hasText("Shuffle");
        button("Next move").click();
        assertText(".game-message", "1/2");
    }

    @Test
    void anOddCountShowsTheBoardAsReadWithItsCulprits() {
        useProfile(phone().setViewportSize(320, 480));
        open(SOLVER + "?tiles=A,B,C/C,D,A");
        assertText(".solver-outcome", "odd number of B, D");
        assertText("main", "3 wide and 2 high");
        assertCount("[data-mark=wall]", 2);
        assertThat(button("D, B2")).hasAttribute("data-mark", "wall");
        assertThat(button("D, B2")).isInViewport();
    }

    @Test
    void aSolverThatDidNotLoadGivesNoVerdictAndCanBeTriedAgain() {
        useProfile(desktop().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
        page.route("**/coach.worker*", Route::abort);
        open(SOLVER + "?tiles=AABB");
        assertText(".solver-outcome", "No verdict: the solver did not load");
        assertThat(field()).hasValue("AABB");
        page.unrouteAll();
        button("Try again").click();
        assertText("[data-summary]", "can be cleared");
    }

    @Test
    void theTimeLimitIsNoVerdictAndOffersALongerTry() {
        open(SOLVER);
        field().fill(Traps.generate(1, 1).board().toString());
        page.locator(".editor-canvas .tile:not(.vacant)").first().waitFor();
        page.workers().get(0).evaluate(RUSH_CLOCK);
        button("Solve").click();
        assertText(".solver-outcome", "No verdict: the solver stopped after 15 seconds");
        page.workers().get(0).evaluate("Date.now = Date.prototype.getTime = () => 0; 0");
        button("Try for 60 seconds").click();
        assertText("[data-summary]", "can be cleared");
    }

    @Test
    void oneTapMakesAHashAWallAndEveryRuleOutlastsAReloadAndReachesTheGame() {
        useProfile(phone());
        open(SOLVER + "?tiles=AB%23/CD.&same=A,B&same=C,D&gravity=1");
        assertText(".solver-outcome", "odd number of #");
        button("Treat # as a wall").click();
        assertText("[data-summary]", "can be cleared");
        page.goBack();
        page.locator(".folded-rules summary").click();
        page.locator("[name=slide]").selectOption("right");
        assertAccessible();
        page.reload();
        assertText(".folded-rules summary", "Right · wall # · matching A,B / C,D");
        button("Solve").click();
        assertCount(".stepper .wall", 1);
        link("Play this board").click();
        assertCount("[data-wall=C1]", 1);
        click("A1", "B1", "B2", "C2");
        assertStatus("won");
    }

    private Locator field() {
        return page.locator("textarea");
    }
}
