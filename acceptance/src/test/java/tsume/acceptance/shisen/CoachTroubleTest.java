package tsume.acceptance.shisen;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.solver.Trap;
import tsume.engine.shisen.solver.Traps;

/** A coach that does not load or runs out of time says so, and never gives a verdict. */
class CoachTroubleTest extends ShisenBrowserTest {
    private static final String WORKER = "**/coach.worker*";

    @BeforeEach
    void withoutTheOfflineCopy() {
        useProfile(phone().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
    }

    @Test
    void aCoachThatDidNotLoadJudgesOnceItDoes() {
        page.route(WORKER, Route::abort);
        open("#/shisen?tiles=AABBCC&practice=1");
        click("A1", "B1");
        tool("hint").click();
        assertText(".game-message", "did not load, so this hint may not win");
        tool("menu").click();
        button("Back to winnable").click();
        assertText(".game-message", "did not load, and could not judge where");

        open(SNARE + "&trap=1");
        click("A1", "B1");
        assertText(".game-message", "did not load, and could not judge this board");
        page.unroute(WORKER);
        button("Try again").click();
        assertStatus("lost");
    }

    @Test
    void aDownloadThatStallsIsGivenUp() {
        freezeTime("2026-12-25T03:00:00Z");
        page.route(
                WORKER,
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/javascript")
                        .setBody("// Never ready")));
        page.waitForWorker(() -> open(SNARE + "&trap=1"));
        pass(21);
        assertText(".game-message", "did not load");
    }

    @Test
    void aCoachOutOfTimeSaysSo() {
        page.route(WORKER, route -> {
            String hurried = "{ let now = 0; Date.now = Date.prototype.getTime = () => (now += 60_000); }\n";
            route.fulfill(new Route.FulfillOptions()
                    .setContentType("text/javascript")
                    .setBody(hurried + route.fetch().text()));
        });
        Trap trap = Traps.generate(1, 5);
        open("#/shisen?tiles=" + trap.board() + "&trap=5");
        assertText(".game-message", "ran out of time, and could not judge this board");
        assertStatus("playing");

        open("#/shisen?tiles=" + trap.board() + "&practice=1");
        playAtOnce(trap.solution().subList(0, 1));
        tool("hint").click();
        assertText(".game-message", "ran out of time, so this hint may not win");
        tool("menu").click();
        button("Back to winnable").click();
        assertText(".game-message", "ran out of time, and could not judge where");
        tool("menu").click();
        button("Review").click();
        assertText("[data-summary]", "ran out of time");
    }
}
