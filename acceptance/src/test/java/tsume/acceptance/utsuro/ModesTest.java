package tsume.acceptance.utsuro;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Symmetries;

class ModesTest extends UtsuroTest {
    @ParameterizedTest
    @EnumSource(names = {"KEYBOARD", "TOUCH"})
    void aStreakRisesUntilAMistakeWhichReviewThenClears(Input chosen) {
        openWith(chosen, "#/utsuro/streak");
        choose(page.locator("[data-options]"));
        check(page.locator("dialog input[value='2']").first());
        choose(button("Start"));
        assertText("[data-headline]", "Mate in 2");
        solve();
        assertText("[data-headline]", "Mate in 3");
        Position missed = position();
        turn(wrongTurn());
        assertStatus("lost");
        assertFigure("Best", "1");
        assertFitsTheWindow();

        choose(link("Train"));
        choose(page.locator("summary:has-text('1 due')"));
        choose(page.locator(".ut-modes a:has-text('1 due')"));
        assertThat(new Symmetries(PUZZLE, Metric.QUARTER).classOf(missed)).contains(position());
        assertFitsTheWindow();
        solve();
        assertText("[data-headline]", "Nothing is due");
        assertText(".ut-note", "Next review");
    }

    @ParameterizedTest
    @EnumSource(names = {"KEYBOARD", "TOUCH"})
    void timedSolvesAllowAnyTurnsAndAverage(Input chosen) {
        openWith(chosen, "#/utsuro/timed?depth=1&seed=3");
        assertStatus("paused");
        assertCount(".ut-token", 0);
        press("Space", button("Start"));
        Turn wrong = wrongTurn();
        turn(wrong);
        turn(wrong.inverse());
        solve();
        assertFigure("Extra turns", "+2");
        assertFitsTheWindow();
        for (int solve = 2; solve <= 4; solve++) {
            press("Space", button("Next"));
            solve();
        }
        assertFigure("ao5", "–");
        press("Space", button("Next"));
        press("Backspace", button("Give up"));
        assertStatus("lost");
        assertCount(".figures div:has(dt:text-is('ao5')) dd:text-matches('^[0-9]+[.][0-9]{2}$')", 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"KEYBOARD", "TOUCH"})
    void drillsTheCasesTickedInTheAtlas(Input chosen) {
        openWith(chosen, "#/utsuro/atlas?depth=2");
        Locator third = page.locator(".ut-case").nth(2);
        List<String> members = third.locator("[data-position]").all().stream()
                .map(diagram -> diagram.getAttribute("data-position"))
                .toList();
        check(third.locator("input"));
        choose(link("Drill the ticked cases (1)"));
        for (int round = 1; round <= 2; round++) {
            assertThat(members).contains(PUZZLE.format(position()));
            solve();
            assertFigure("Solved", round + "/" + round);
        }
        assertFitsTheWindow();
    }

    @ParameterizedTest
    @EnumSource(names = {"KEYBOARD", "TOUCH"})
    void reachesThePublishedWaypointAndThenOneOfTheRunnersOwn(Input chosen) {
        openWith(chosen, "#/utsuro/waypoint?seed=1");
        finishBy(SPREAD, "NE'", "SE'", "SW'", "NW");

        choose(page.locator("[data-options]"));
        for (int cell : List.of(1, 5, 10, 9)) {
            choose(slot(cell));
        }
        choose(page.locator("dialog .primary"));
        assertStatus("paused");
        open("#/utsuro/waypoint");
        finishBy("xG.x.B...KR.x..x", "NE'");
    }

    @ParameterizedTest
    @EnumSource(names = {"KEYBOARD", "TOUCH"})
    void freePlayUndoesAndShowsTheBestMovesOnRequest(Input chosen) {
        openWith(chosen, "#/utsuro/free?position=" + WORST);
        assertCount("[data-best]", 0);
        choose(button("Show the distance and best moves"));
        assertFigure("Distance", "9");
        assertCount("[data-best]", TO_GOAL.bestTurns(position()).size());
        turn("NE");
        assertFigure("Distance", "8");
        press("KeyZ", button("Undo"));
        assertPosition(WORST);
        assertFitsTheWindow();
        solve();
        assertStatus("won");
    }

    @Test
    void aSlowCorrectReviewGraduates() {
        open("#/utsuro");
        page.evaluate("""
                const now = Date.now();
                localStorage['tsume/utsuro/1'] = `1|${now - 60000}|train||1|G..B...KR...|||500|0`;
                localStorage['tsume/utsuro/2'] = `1|${now - 30000}|review||1|G..B...KR...||NE'|11000|0`""");

        open("#/utsuro/review");
        assertText("[data-headline]", "Nothing is due");
    }

    @Test
    void aRivalWithTheLinkGetsTheSamePositions() {
        open("#/utsuro/drill?depth=2");
        List<Position> mine = twoPositions();
        button("Share this run").click();
        String link = page.locator("dialog input").inputValue();
        useProfile(phone());
        page.navigate(link);
        assertThat(twoPositions()).isEqualTo(mine);
    }

    private List<Position> twoPositions() {
        Position first = position();
        solve();
        assertFigure("Solved", "1/1");
        return List.of(first, position());
    }

    private void finishBy(String waypoint, String... finish) {
        press("Space", button("Start"));
        new Distances(PUZZLE, Metric.QUARTER, PUZZLE.parsePosition(waypoint))
                .solve(position())
                .forEach(this::turn);
        assertText("[data-headline]", "Now the finish");
        List.of(finish).forEach(this::turn);
        assertStatus("won");
        assertFigure("Extra turns", "+0");
        assertFitsTheWindow();
    }

    @Test
    void leavingATimedSolveByALinkOrAReloadIsADnf() {
        open("#/utsuro/timed");
        press("Space", button("Start"));
        assertStatus("playing");
        page.reload();
        assertText(".ut-panel", "Latest: DNF");
        press("Space", button("Start"));
        assertStatus("playing");
        choose(link("Progress"));
        check(page.locator("input[value=timed]"));
        assertFigure("Attempts", "2");
    }
}
