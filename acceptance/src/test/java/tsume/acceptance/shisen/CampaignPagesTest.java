package tsume.acceptance.shisen;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.levels.Campaign;
import tsume.engine.shisen.levels.CampaignLevel;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;

class CampaignPagesTest extends ShisenBrowserTest {
    private static final List<CampaignLevel> LEVELS = Campaign.levels();

    @Test
    void aNewPlayerStartsFromHomeWinsSkipsAndFindsItAllOnTheMap() {
        open("#/");
        link("Campaign").click();
        assertText("[data-continue]", "Level 1");
        page.locator("[data-continue]").press("Enter");
        assertText(".game-message", "Tap two matching tiles");
        clear(1);
        link("Next level").press("Enter");
        assertText("h1", "Level 2");
        tool("menu").press("Enter");
        link("Skip level").press("Enter");
        assertText("h1", "Level 3");
        tool("hint").press("Enter");
        assertCount("[data-mark=hinted]", 2);
        clear(3);
        link("Map").press("Enter");
        page.reload();
        assertText("[data-continue]", "Level 4");
        assertText("[data-level='3']", "2 of 3 stars");
        assertCount("[data-level='2'][data-stars='0']", 1);
    }

    @Test
    void theMapOpensAtTheLevelToGoOnWithAndIsAccessible() {
        useProfile(phone());
        open("#/shisen/level?number=118");
        clear(118);
        link("Map").press("Enter");
        assertThat(page.locator("[data-level='119'] [aria-current]")).isInViewport();
        assertThat(page.locator("[data-continue]")).isInViewport();
        assertCount("[data-level]", LEVELS.size());
        assertAccessible();
        page.locator("[data-level='40'] a").press("Enter");
        assertText("h1", "Level 40");
        page.goBack();
        assertThat(page.locator("[data-level='40']")).isInViewport();
    }

    @Test
    void theLargestLevelsHaveTilesOf32PixelsOnASmallPhone() {
        useProfile(phone().setViewportSize(360, 640));
        for (Comparator<Size> order : List.of(
                Comparator.comparing(Size::width).thenComparing(Size::height),
                Comparator.comparing(Size::height).thenComparing(Size::width))) {
            CampaignLevel largest = LEVELS.stream()
                    .max(Comparator.comparing(level -> level.board().size(), order))
                    .orElseThrow();
            open("#/shisen/level?number=" + largest.number());
            Board board = largest.board();
            BoundingBox first = tile(board.tiles().get(0)).boundingBox();
            assertThat(Math.min(first.width, first.height)).isGreaterThanOrEqualTo(32);
            assertThat(tile(board.tiles().get(board.tiles().size() - 1))).isInViewport();
        }
    }

    @Test
    void aWideLevelStaysTheRightWayUp() {
        useProfile(phone());
        open("#/shisen/level?number=8");
        assertThat(tile("F1").boundingBox().y).isEqualTo(tile("A1").boundingBox().y);
    }

    @Test
    void aNumberPastTheLastLevelLeadsToTheMap() {
        open("#/shisen/level?number=999");
        assertText("p[role=alert]", "999");
        assertThat(page.locator("main a")).hasAttribute("href", "#/shisen/levels");
    }

    private void clear(int number) {
        Board board = LEVELS.get(number - 1).board();
        assertTiles(board.tiles().size());
        playAtOnce(((Verdict.Solvable) Solver.solve(board, () -> true)).moves());
        assertStatus("won");
    }
}
