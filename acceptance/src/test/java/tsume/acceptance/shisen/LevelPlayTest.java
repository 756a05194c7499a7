package tsume.acceptance.shisen;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.levels.Campaign;
import tsume.engine.shisen.levels.CampaignLevel;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;

class LevelPlayTest extends ShisenBrowserTest {
    private static final IsInViewportOptions WHOLLY = new IsInViewportOptions().setRatio(1);

    @Test
    void aLevelOutlastsAReloadAndItsResultIsARace() {
        List<Move> moves = solution(Campaign.levels().get(6));
        useProfile(phone().setPermissions(List.of("clipboard-read", "clipboard-write")));
        open("#/shisen/level?number=7");
        playAtOnce(moves.subList(0, 2));
        assertTiles(2 * moves.size() - 4);
        tool("undo").click();
        page.reload();
        assertTiles(2 * moves.size() - 2);
        playAtOnce(moves.subList(1, moves.size()));
        assertCount(".won-stars li:last-child:not(.earned)", 1);
        assertAccessible();
        button("Challenge").click();
        assertText(".panel", "Copied");
        String result = (String) page.evaluate("navigator.clipboard.readText()");
        link("Next level").click();
        assertText("h1", "Level 8");

        open(result.substring(result.indexOf('#')));
        button("Start").click();
        assertText("h1", "Level 7");
        assertCount("[data-lane=ghost]", 1);
        page.setViewportSize(360, 640);
        playAtOnce(moves);
        assertThat(link("Next level")).isInViewport(WHOLLY);
    }

    @Test
    void aCountdownRunsOutAndTheLevelCanBeSkipped() {
        CampaignLevel timed = Campaign.levels().stream()
                .filter(level -> level.mode().limitSeconds() > 0)
                .findFirst()
                .orElseThrow();
        useProfile(phone());
        freezeTime("2026-12-25T03:00:00Z");
        open("#/shisen/level?number=" + timed.number());
        button("Start").click();
        pass(timed.mode().parSeconds() - 3);
        assertText("[data-par]", "0:03");
        pass(timed.mode().limitSeconds() - timed.mode().parSeconds() - 2);
        assertText(".running-out", "0:05");
        pass(5);
        assertText(".panel", "Time’s up");
        page.clock().resume();
        link("Skip level").click();
        assertText("h1", "Level " + (timed.number() + 1));
    }

    @Test
    void theMenuLeavesALevelAndTheGamePageFindsItAgain() {
        useProfile(desktop().setViewportSize(360, 640));
        open("#/shisen/level?number=7");
        tool("hint").click();
        assertSpoken("Hint:");
        open("#/shisen");
        button("Continue").click();
        assertThat(page.url()).endsWith("#/shisen/level?number=7");
        tool("menu").click();
        assertThat(link("Make your own")).isInViewport();
        page.locator(".preset-grid button").first().click();
        assertText("h1", "Easy");
        assertStatus("playing");
        page.goBack();
        assertText("h1", "Level 7");
    }

    @Test
    void aBoardPassedOffAsALevelIsNeitherPlayedNorKept() {
        open("#/shisen?tiles=1,1&level=7&par=999");
        assertTiles(Campaign.levels().get(6).board().tiles().size());
        open("#/shisen?tiles=1,1&level=500&par=999");
        assertText("p[role=alert]", "500");
        open("#/shisen");
        assertText("h1", "Level 7");
    }

    @Test
    void aWinPutsOutTheLightAndItsReviewClosesOnAPhoneOnItsSide() {
        useProfile(phone().setViewportSize(740, 360).setLocale("ja"));
        open("#/shisen/level?number=1");
        tool("menu").press("Enter");
        page.locator(".whole-row input").press("Space");
        page.keyboard().press("Escape");
        assertCount("[data-outlook=winnable]", 1);
        playAtOnce(solution(Campaign.levels().get(0)));
        assertCount(".scoreboard dt", 3);
        button("ふり返る").click();
        assertCount(".pace", 1);
        assertThat(button("閉じる")).isInViewport(WHOLLY);
    }

    @Test
    void aPositionTriedFromALevelLooksAsTheLevelDid() {
        useProfile(phone());
        open("#/shisen/level?number=115");
        click("C1", "D1");
        open("#/shisen/level?number=115&review=");
        link("Try it").click();
        assertText("h1", "Practice");
        page.reload();
        assertThat(tile("C1")).hasAccessibleName("penguin, C1");
        assertThat(tile("D1").boundingBox().y).isEqualTo(tile("C1").boundingBox().y);
    }

    private static List<Move> solution(CampaignLevel level) {
        return ((Verdict.Solvable) Solver.solve(level.board(), () -> true)).moves();
    }
}
