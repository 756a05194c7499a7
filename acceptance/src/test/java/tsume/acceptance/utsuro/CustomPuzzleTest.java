package tsume.acceptance.utsuro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.net.URLEncoder;
import org.junit.jupiter.api.Test;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Distances;

class CustomPuzzleTest extends UtsuroTest {
    private static final String DEFINITION = "name: Tom & 우리\ngoal:\n 10 &lt 말\n . b .\nL: A1 B1 B2 A2\nR: B1 C1 C2 B2";
    private static final Puzzle PASTED = FlatFormat.parse(DEFINITION);
    private static final Distances DISTANCES = new Distances(PASTED, Metric.QUARTER);

    private static String hash(String name, String more) {
        return "#/utsuro/custom/" + name + "?puzzle=" + URLEncoder.encode(DEFINITION, UTF_8) + more;
    }

    private void paste(String definition) {
        page.getByLabel("Definition").fill(definition);
        choose(button("Open the puzzle"));
    }

    private Position shown() {
        return PASTED.parsePosition(page.locator(".ut-solver[data-position]").getAttribute("data-position"));
    }

    @Test
    void solvesAPastedPuzzleAndSharesItByItsAddress() {
        open("#/utsuro/custom");
        assertAccessible();
        paste(DEFINITION);
        assertText("h1", "Tom & 우리");
        assertText(".ut-frame svg", "&lt");
        int distance = DISTANCES.of(shown());
        assertText("[data-headline]", "Mate in " + distance);
        assertAccessible();

        String address = page.url();
        useProfile(desktop());
        page.navigate(address);
        assertText("[data-headline]", "Mate in " + distance);
        for (int step = 0; step < distance; step++) {
            choose(button("Step forward"));
        }
        assertThat(shown()).isEqualTo(PASTED.goal());
        page.getByLabel("Type a position").fill("말\t10\t&lt\n\tb\t");
        assertCount(".ut-solver[data-position='말 10 &lt/. b .']", 1);
        page.getByLabel("Type a position").fill(PASTED.format(PASTED.goal()));
        assertText("[data-headline]", "Solved");
        choose(button("A1: 10"));
        choose(button("B1: &lt"));
        assertText("[data-headline]", "No turns solve this");
    }

    @Test
    void theTextStaysAsWrittenAndEachPageAsItWasLeft() {
        String written = "My rings\n# mine\nname: ぐるぐる・パズル！ & co 100%\ngoal:\n  A B  # top\n  . .\nR1: A1 B1 B2 A2\n";
        open("#/utsuro/custom");
        Locator definition = page.getByLabel("Definition");
        definition.fill(written);
        check(page.locator("input[value=half]"));
        assertText(".ut-definition [data-note=title]", "My rings");
        page.reload();
        choose(button("Open the puzzle"));
        assertText("h1", "ぐるぐる・パズル！ & co 100%");

        page.getByLabel("Type a position").fill("../BA");
        assertText(".ut-solution", "R1^2");
        choose(button("Step forward"));
        choose(link("Atlas"));
        choose(link("Distance 0: 1 positions"));
        choose(link("Solver"));
        assertText(".ut-steps", "1/1");
        choose(button("A1: A"));
        choose(button("B1: B"));
        assertText("[data-headline]", "No turns solve this");
        choose(button("Previous position"));
        assertText(".ut-steps", "1/1");
        choose(link("Atlas"));
        assertText(".ut-depth h2", "Solved");

        choose(link("Edit"));
        choose(button("Edit: Twiddle 3×3"));
        choose(button("Back to your own text"));
        choose(button("Open the puzzle"));
        choose(link("Edit"));
        assertThat(definition.inputValue()).isEqualTo(written);
    }

    @Test
    void aReadyMadePuzzleIsOneTapAwayAndKeepsItsPagesApart() {
        openWith(Input.TOUCH, "#/utsuro/solve?position=" + WORST);
        choose(button("Step forward"));
        choose(link("Train"));
        choose(link("Two rings"));
        assertText("h1", "Two rings");
        assertThat(page.locator(".ut-tabs a").allTextContents())
                .containsExactly("Train", "Solver", "Atlas", "Progress");
        choose(link("Solver"));
        assertText(".ut-steps", "0/");
        assertFitsTheWindow();
        choose(link("Atlas"));
        check(page.locator(".ut-case input").first());
        choose(link("Drill the ticked cases (1)"));
        assertStatus("playing");

        choose(link("Train"));
        choose(page.locator("[data-puzzle=utsuro] a"));
        choose(link("Solver"));
        assertText(".ut-steps", "1/9");
        choose(link("Atlas"));
        assertCount(".ut-picked", 0);
    }

    @Test
    void aLargeTableShowsItsProgressAndItsAtlasIsReadAPageAtATime() {
        open("#/utsuro/custom");
        page.evaluate("""
                () => new MutationObserver(() => (window.percents ??= new Set()).add(document.querySelector("progress")?.value))
                    .observe(document.body, { subtree: true, childList: true, characterData: true })""");
        page.evaluate("location.hash = '#/utsuro/custom/atlas?puzzle=twiddle-3x3&depth=8'");
        assertText(".ut-pager", "1/");
        assertThat((int) page.evaluate("percents.size")).isGreaterThan(2);
        choose(button("Next page"));
        String first = page.locator("a[data-position]").first().getAttribute("data-position");
        choose(link("Progress"));
        choose(link("Atlas"));
        assertText(".ut-pager", "2/");
        choose(page.locator("a[data-position='" + first + "']"));
        choose(page.locator("dialog a"));
        assertText("[data-headline]", "Mate in 8");
    }

    @Test
    void theAtlasOpensTheSolver() {
        useProfile(phone().setLocale("ja-JP"));
        open(hash("atlas", "&depth=1"));
        assertCount(".ut-diagrams a", 4);
        assertCount(".ut-case", 2);
        assertAccessible();
        page.locator(".ut-diagrams a").first().tap();
        page.locator("dialog a").tap();
        assertText("[data-headline]", "1手詰");
    }

    @Test
    void refusesABadDefinitionAndKeepsTheText() {
        open("#/utsuro/custom");
        paste("goal: AB/CD\nW: A1 B9");
        assertText(".ut-definition [role=alert]", "Line 2: “B9” is not a slot");
        assertThat(page.getByLabel("Definition").inputValue()).isEqualTo("goal: AB/CD\nW: A1 B9");
    }

    @Test
    void aPuzzleTooLargeForATableIsSolvedInAWorker() {
        Puzzle large = Puzzles.named("twiddle-4x4");
        openWith(Input.KEYBOARD, "#/utsuro/custom");
        paste(FlatFormat.write(large));
        // A first solution takes seconds of work, which a busy machine stretches.
        page.locator(".ut-solution").waitFor(new Locator.WaitForOptions().setTimeout(60_000));
        assertText("[data-headline]", "Solves in ");
        choose(button("Stop"));
        assertSpoken("Not proved shortest");
        assertAccessible();
        String solution = page.locator(".ut-solution").textContent();
        page.keyboard().press("ArrowRight");
        page.reload();
        assertText(".ut-steps", "1/");
        assertText(".ut-solution", solution);
        assertCount("[data-running=false]", 1);
        page.keyboard().press("End");
        assertCount(".ut-solver[data-position='" + large.format(large.goal()) + "']", 1);

        choose(button("Search on"));
        assertText(".ut-search", "Searching for a shorter one");
        assertCount(".ut-search progress:not([value='0'])", 1);
        page.getByLabel("Type a position").fill("2 6 3 4/1 5 7 8/9 10 15 11/13 14 16 12");
        assertText("[data-headline]", "Mate in 2");
        assertSpoken("Proved shortest");
        choose(button("Previous position"));
        assertText("[data-headline]", "Solves in ");

        choose(button("Search on"));
        assertCount(".ut-search progress:not([value='0'])", 1);
        choose(link("Atlas"));
        assertText(".page", "more than 1,000,000 positions");
        assertAccessible();
        page.waitForCondition(() -> page.workers().isEmpty());
    }
}
