package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.levels.Campaign;
import tsume.engine.shisen.levels.CampaignLevel;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;

class LevelPlayTest extends ShisenBrowserTest {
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
        pass(timed.mode().limitSeconds() - 5);
        assertText(".running-out", "0:05");
        pass(5);
        assertText(".panel", "Time’s up");
        page.clock().resume();
        link("Skip level").click();
        assertText("h1", "Level " + (timed.number() + 1));
    }

    @Test
    void theMenuLeavesALevelAndTheGamePageFindsItAgain() {
        open("#/shisen/level?number=7");
        tool("hint").click();
        assertSpoken("Hint:");
        open("#/shisen");
        button("Continue").click();
        assertThat(page.url()).endsWith("#/shisen/level?number=7");
        tool("menu").click();
        page.locator(".preset-grid button").first().click();
        assertText("h1", "Easy");
        assertStatus("playing");
        page.goBack();
        assertText("h1", "Level 7");
    }

    private static List<Move> solution(CampaignLevel level) {
        return ((Verdict.Solvable) Solver.solve(level.board(), () -> true)).moves();
    }
}
