package tsume.acceptance.utsuro;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What a runner typed, chose, ticked or played survives a reload, Back, a stray tap and a discarded tab. */
class MemoryTest extends UtsuroTest {
    @Test
    void aStreakGoesOnWhereItStood() {
        open("#/utsuro/streak?from=3");
        solve();
        assertText("[data-headline]", "Mate in 4");
        turn(TO_GOAL.solve(position()).get(0));
        assertSpoken("disc");
        String reached = PUZZLE.format(position());

        page.reload();
        assertPosition(reached);
        choose(link("Atlas"));
        assertText("h1", "Atlas");
        page.goBack();
        assertPosition(reached);
        discardTab();
        assertPosition(reached);
        solve();
        assertFigure("Best", "2");
    }

    @Test
    void aSeedsSecondSolveSetsNoRecordAndProgressOpensOnTheTimes() {
        for (int solve = 0; solve < 2; solve++) {
            open("#/utsuro/timed?seed=5");
            assertCount(".ut-timing .ut-badge", solve);
            press("Space", button("Start"));
            solve();
            assertStatus("won");
            page.reload();
            assertStatus("won");
        }
        choose(link("Progress"));
        assertFigure("Attempts", "2");
        assertThat(page.locator("[data-records] p")).hasText(Pattern.compile("^Latest: [0-9.]+$"));
        assertAccessible();

        check(page.locator("input[value=lesson]"));
        discardTab();
        assertThat(page.locator("input[value=lesson]")).isChecked();
    }

    @Test
    void stagesKeepsTheMethodAndStageAndItsMistakeComesBackInReview() {
        open("#/utsuro/method");
        choose(page.locator("[data-stages='BK,GR']"));
        choose(link("Learn it stage by stage"));
        choose(button("Show the distance and best moves"));
        assertText(".ut-timing", "Not counted");
        choose(link("Next stage ›"));
        assertText("[data-headline]", "Stage 2");

        choose(link("Train"));
        choose(page.locator("summary:has-text('Stages')"));
        assertText(".ut-chosen", "Stage 2");
        choose(page.locator(".ut-modes a:has([data-method='BK,GR'])"));
        assertText("[data-options]", "Stage 2/2");
        assertCount(".ut-panel [data-method='BK,GR']", 1);
        String missed = PUZZLE.format(position());
        press("Backspace", button("Give up"));

        open("#/utsuro/review");
        assertPosition(missed);
        assertText("[data-headline]", "Stage 2");

        choose(link("Methods"));
        assertCount("[data-stages='BK,GR'][aria-pressed=true]", 1);
        page.locator("main summary").click();
        page.getByRole(AriaRole.TEXTBOX).fill("B,G,");
        page.reload();
        assertThat(page.getByRole(AriaRole.TEXTBOX)).hasValue("B,G,");
    }

    @Test
    void theSolverKeepsItsStepItsHalfEnteredPositionAndTheOneBefore() {
        open("#/utsuro/solve?position=" + WORST);
        page.keyboard().press("ArrowRight");
        assertText(".ut-steps", "1/9");
        discardTab();
        assertText(".ut-steps", "1/9");

        slot(4).click();
        slot(7).click();
        page.reload();
        assertText(".ut-tray", "Red");
        choose(button("Previous position"));
        assertText(".ut-steps", "1/9");

        Locator field = page.getByLabel("Type a position");
        field.fill("xK.x");
        choose(link("Atlas"));
        choose(link("Solver"));
        assertThat(field).hasValue("xK.x");
        field.fill("# a note\n" + SPREAD);
        assertText("[data-headline]", "Mate in 4");
        assertCount("[data-note]", 1);
    }

    @Test
    void theAtlasKeepsItsTicksAndItsPlace() {
        openWith(Input.TOUCH, "#/utsuro/atlas?depth=4");
        Locator card = page.locator(".ut-case").nth(30);
        check(card.locator("input"));
        choose(card.locator("a[data-position]").first());
        choose(page.locator("dialog a"));
        assertText("[data-headline]", "Mate in 4");

        page.goBack();
        assertThat(card).isInViewport();
        assertThat(card.locator("input")).isChecked();
        open("#/utsuro/atlas?depth=1");
        page.reload();
        check(page.locator(".ut-case input"));
        assertText(".ut-picked", "(2)");
        choose(button("Clear"));
        assertCount(".ut-case :checked", 0);
    }

    @Test
    void aDialogKeepsWhatWasChosenInIt() {
        open("#/utsuro/fastest");
        choose(page.locator("[data-options]"));
        check(page.getByLabel("4", new Page.GetByLabelOptions().setExact(true)));
        page.getByLabel("Seconds for one turn").fill("0.25");

        discardTab();
        choose(page.locator("[data-options]"));
        choose(button("Start"));
        assertThat(page).hasURL(Pattern.compile("depth=4&turn=250&hop=500"));
    }
}
