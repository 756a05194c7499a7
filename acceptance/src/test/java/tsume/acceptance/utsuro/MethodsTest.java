package tsume.acceptance.utsuro;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.trainer.PuzzleTables;
import tsume.engine.twist.format.MethodNotation;
import tsume.engine.twist.method.Method;
import tsume.engine.twist.method.Stage;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.table.Evaluation;
import tsume.engine.twist.table.Tempo;

class MethodsTest extends UtsuroTest {
    @Test
    void choosesAMethodAndLearnsAStage() {
        openWith(Input.KEYBOARD, "#/utsuro/method");
        assertFigure("Mean turns", "8.410");
        assertCount(".ut-stage-cases .ut-tile", 38);
        choose(page.locator("[data-stages='R,B,K,G']"));
        check(page.getByRole(AriaRole.CHECKBOX));
        assertFigure("Mean turns", "9.873");
        assertFigure("Positions", "38");

        choose(link("Learn it stage by stage"));
        assertText("[data-headline]", "Stage 1: Red");
        choose(link("Next stage ›"));
        assertText("[data-headline]", "Stage 2: Blue");
        assertFitsTheWindow();
        Stage stage = new Method(PUZZLE, Metric.QUARTER, MethodNotation.read(PUZZLE, "R,B", PUZZLE.goal()), false)
                .stages()
                .get(1);
        stage.route(position()).forEach(this::turn);
        assertFigure("Solved", "1/1");
        assertFigure("Best", "1");

        choose(link("Progress"));
        check(page.locator("input[value=lesson]"));
        assertAccessible();
        choose(link("Stage 2").last());
        assertFigure("Best", "1");
    }

    @Test
    void saysWhatIsWrongWithTypedStages() {
        open("#/utsuro/method?stages=B,G,KR");
        page.getByRole(AriaRole.TEXTBOX).fill("B,<i>");
        page.keyboard().press("Enter");
        assertText(".ut-field [role=alert]", "“<” is not one of");
        assertFigure("Mean turns", "8.762");
    }

    @Test
    void theSolverAndTheTrainerGoByTheRunnersTimes() {
        openWith(Input.TOUCH, "#/utsuro/solve?position=" + WORST);
        choose(page.locator("[data-timed]"));
        page.getByLabel("Seconds for one turn").fill("0.2");
        page.getByLabel("Seconds to move to another disc").fill("1.5");
        assertAccessible();
        page.keyboard().press("Enter");
        Evaluation fastest = PuzzleTables.of(PUZZLE, Metric.QUARTER)
                .fastest(new Tempo(200, 1500))
                .evaluate(PUZZLE.parsePosition(WORST));
        String headline = String.format(Locale.ROOT, "Fastest: %.2f s", fastest.left() / 1000.0);
        assertText("[data-headline]", headline);
        assertCount(".ut-solution li", fastest.route().size());
        assertFitsTheWindow();

        choose(link("Fastest route"));
        assertStatus("playing");
        assertText("[data-headline]", headline);
        fastest.route().forEach(this::turn);
        assertStatus("won");

        open("#/utsuro/fastest?position=" + WORST);
        assertStatus("playing");
        assertText("[data-headline]", headline);
    }

    @ParameterizedTest
    @CsvSource({"ko-KR, method", "ja-JP, lesson", "en-GB, fastest"})
    void isAccessibleOnAPhone(String locale, String name) {
        useProfile(phone().setLocale(locale));
        open("#/utsuro/" + name);
        assertAccessible();
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
    }

    @ParameterizedTest
    @CsvSource({"fastest, Fastest route", "solve, Solver", "streak, Streak"})
    void damagedPreferencesGiveWayToTheDefaults(String name, String heading) {
        open("#/");
        page.evaluate("""
                for (const name of ['tempo', 'keys', 'hints', 'streak', 'fastest', 'solve'])
                  localStorage[`tsume/setting/utsuro-${name}`] = `1|utsuro-${name}|turn=x&from=%&depth=0&timed`""");
        page.reload();
        open("#/utsuro/" + name);
        assertText("h1", heading);
    }
}
