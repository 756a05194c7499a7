package tsume.acceptance.utsuro;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

class NewPlayerTest extends UtsuroTest {
    private static final String HEADLINE = "[data-headline]";
    private static final String TO_DO = ".ut-actions .primary";

    private final Pupil pupil = new Pupil(PUZZLE);

    @Test
    void goesThroughTheCourseByWhatItsPagesShow() {
        openWith(Input.KEYBOARD, "#/");
        page.setViewportSize(360, 740);
        choose(link("Learn"));
        assertText(HEADLINE, "Bring Green home");
        assertCount("[role=timer]", 0);
        List<String> explained = new ArrayList<>();
        while (explained.size() < 15) {
            switch (shown("data-status")) {
                case "paused" -> {
                    explained.add(page.locator(HEADLINE).innerText());
                    assertCount(TO_DO, 1);
                    assertFitsTheWindow();
                    choose(page.locator(TO_DO));
                }
                case "playing" -> play();
                case "won" -> goOn();
                default -> throw new AssertionError("The pupil lost in " + page.url());
            }
        }
        assertThat(explained)
                .startsWith(
                        "The goal",
                        "The second piece",
                        "The third piece",
                        "The fourth piece",
                        "The nearest piece",
                        "Mate in one",
                        "Mate in two",
                        "Spot the mate",
                        "Side strays 1",
                        "Side twins 1",
                        "Turned and mirrored",
                        "In a whole solve",
                        "Against the clock",
                        "Best turns only");
        choose(link("Progress"));
        assertText(".ut-gains", "You know 2 of 40 shortcuts. With the rule, that allows 8.70 turns on average.");
        assertText(".ut-gains", "Wasted turns");
        assertAccessible();
    }

    @Test
    void aMissPlaysItsCardAndSurvivesAReload() {
        openWith(Input.TOUCH, "#/utsuro/course?step=drawn&cases=x..x.G...BRKx..x");
        assertText(HEADLINE, "Cross cuckoo 1");
        assertAccessible();
        button("Try it").tap();
        turn("NW");
        assertStatus("lost");
        page.reload();
        assertText(".ut-player .ut-parts", "Aside");
        assertText(".ut-course", "You played");
        assertAccessible();
        assertFitsTheWindow();
        page.locator("[data-turn=SE]").tap();
        assertText(".ut-parts [aria-current]", "In");
        button("Try it again").tap();
        List.of("SW", "SE", "SW'").forEach(this::turn);
        assertStatus("won");
    }

    @Test
    void aDiagramOnASheetPlaysByItselfWhenTapped() {
        openWith(Input.MOUSE, "#/utsuro/sheet");
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        page.locator("[data-position='xG.x.B...KR.x..x']").click();
        assertCount("dialog .ut-swing [data-piece=G]", 1);
        assertCount("dialog [data-now]", 1);
    }

    @Test
    void aGlanceIsSoonTakenAway() {
        openWith(Input.KEYBOARD, "#/utsuro/course?step=glance&position=xG.x.B...KR.x..x");
        page.keyboard().press("Space");
        assertCount(".ut-stage .ut-token", 4);
        assertCount(".ut-stage .ut-token", 0);
        turn("NE'");
        assertSpoken("Right");
    }

    /** Presses N in the page itself, since a won round may flow on at any moment, and the key would then skip a card. */
    private void goOn() {
        page.evaluate("""
                document.querySelector('[data-status=won]')
                    ?.dispatchEvent(new KeyboardEvent('keydown', {key: 'n', code: 'KeyN', bubbles: true}))""");
    }

    private void play() {
        Position board = new Position(shown("data-position").replace("x", ""));
        String task = page.locator(HEADLINE).innerText();
        Locator marked = page.locator("[data-best]");
        if (marked.count() > 0) {
            List<Turn> leg = new ArrayList<>();
            do {
                leg.add(PUZZLE.parseTurn(marked.getAttribute("data-move"), Metric.QUARTER));
                turn(leg.get(leg.size() - 1));
            } while (marked.count() > 0);
            if (shown("data-step").equals("drawn")) {
                pupil.learn(board, leg);
            }
        } else if (task.equals("The first turn?")) {
            pupil.lookAhead(board, 2).ifPresentOrElse(mate -> turn(mate.get(0)), () -> choose(button("Look-alike")));
        } else if (task.startsWith("Mate in ")) {
            pupil.lookAhead(board, Integer.parseInt(task.substring("Mate in ".length())))
                    .orElseThrow()
                    .forEach(this::turn);
        } else {
            pupil.recall(board).orElseGet(() -> pupil.byTheRule(board)).forEach(this::turn);
        }
    }

    private String shown(String attribute) {
        return page.locator(".ut-play").getAttribute(attribute);
    }
}
