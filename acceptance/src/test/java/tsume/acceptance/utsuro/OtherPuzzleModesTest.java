package tsume.acceptance.utsuro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;

class OtherPuzzleModesTest extends UtsuroTest {
    private static final String DEFINITION = "name: Tom & 우리\ngoal:\n 10 &lt 말\n . b .\nA: A1 B1 B2 A2\nR: B1 C1 C2 B2";
    private static final Puzzle PASTED = FlatFormat.parse(DEFINITION);

    private Distances table = new Distances(PASTED, Metric.QUARTER);

    private static String suddenDeath(String options) {
        return "#/utsuro/custom/train?puzzle=" + URLEncoder.encode(DEFINITION, UTF_8) + options;
    }

    private Position shown() {
        assertStatus("playing");
        return table.puzzle().parsePosition(page.locator("[data-status]").getAttribute("data-position"));
    }

    private void play(Turn turn) {
        press((turn.signedSteps() < 0 ? "Shift+" : "") + "Key" + turn.toString().charAt(0), control(turn));
    }

    private void win() {
        table.solve(shown()).forEach(this::play);
    }

    private void lose() {
        List<Turn> best = table.bestTurns(shown());
        play(table.turns().stream()
                .filter(turn -> !best.contains(turn))
                .findFirst()
                .orElseThrow());
        assertStatus("lost");
        assertCount("[data-replay=best] button", best.size());
        assertFitsTheWindow();
    }

    private void chooseMode(String mode) {
        choose(link("Train"));
        assertCount(".ut-group", 3);
        page.locator(".ut-group:not([open]) summary:has-text('" + mode + "')")
                .all()
                .forEach(this::choose);
        choose(page.locator(".ut-modes a:has(strong:text-is('" + mode + "'))"));
    }

    @Test
    void aReadyMadePuzzleIsTimedAndReviewedApartFromUtsuro() {
        table = new Distances(Puzzles.named("rings"), Metric.QUARTER);
        openWith(Input.TOUCH, "#/utsuro/custom/timed?puzzle=rings&depth=3");
        choose(button("Start"));
        win();
        assertFigure("Extra turns", "+0");

        chooseMode("Streak");
        win();
        assertText("[data-headline]", "Mate in 2");
        lose();
        assertFigure("Best", "1");

        chooseMode("Review");
        assertText("[data-headline]", "Mate in 2");
        win();
        assertText("[data-headline]", "Nothing is due");

        choose(link("Progress"));
        assertFigure("Attempts", "3");
        check(page.locator("input[value=timed]"));
        assertText("[data-records]", "Distance 3");
        assertAccessible();
        open("#/utsuro/progress");
        assertThat(button("Export CSV").isDisabled()).isTrue();
        chooseMode("Review");
        assertText("[data-headline]", "No mistakes yet");
    }

    @ParameterizedTest
    @EnumSource(names = {"KEYBOARD", "TOUCH"})
    void aPastedPuzzlePlaysSuddenDeath(Input chosen) {
        openWith(chosen, suddenDeath("&seed=3&depth=3"));
        lose();
        assertAccessible();
        press("Comma", button("Try it again"));
        win();
        assertStatus("won");
        assertAccessible();
    }

    @Test
    void spaceMovesOnAfterAWinByMouseAndTheRoundSurvivesAReload() {
        openWith(Input.MOUSE, suddenDeath("&seed=3&depth=3"));
        Turn first = table.solve(shown()).get(0);
        play(first);
        page.reload();
        assertText(".ut-note", "You played" + first);
        win();
        assertStatus("won");
        page.keyboard().press("Space");
        assertStatus("playing");
    }

    @Test
    void aDoubleTapOnAMoveTurnsTwiceAndEverythingFitsASmallPhone() {
        useProfile(phone().setViewportSize(320, 520));
        Position halfTurn = PASTED.goal().after(PASTED.parseTurn("A2", Metric.HALF));
        open(suddenDeath("&position=" + URLEncoder.encode(PASTED.format(halfTurn), UTF_8)));
        assertStatus("playing");
        doubleTap(control("A"));
        assertStatus("won");
        assertFitsTheWindow();
        page.setViewportSize(844, 390);
        assertFitsTheWindow();
    }
}
