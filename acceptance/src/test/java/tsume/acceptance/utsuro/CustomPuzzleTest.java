package tsume.acceptance.utsuro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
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
        return PASTED.parsePosition(page.locator(".cp-work[data-position]").getAttribute("data-position"));
    }

    @Test
    void solvesAPastedPuzzleAndSharesItByItsAddress() {
        open("#/utsuro/custom");
        assertAccessible();
        paste(DEFINITION);
        assertText("h1", "Tom & 우리");
        assertText(".cp-stage > .cp-board svg", "&lt");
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
        choose(button("Solve"));
        assertCount(".cp-work[data-position='말 10 &lt/. b .']", 1);
        page.getByLabel("Type a position").fill(PASTED.format(PASTED.goal()));
        page.keyboard().press("Enter");
        assertText("[data-headline]", "Solved");
        choose(button("A1: 10"));
        choose(button("B1: &lt"));
        assertText("[data-headline]", "No turns solve this");
    }

    @ParameterizedTest
    @EnumSource(names = {"KEYBOARD", "TOUCH"})
    void playsSuddenDeath(Input chosen) {
        openWith(chosen, hash("train", "&seed=3&depth=3"));
        assertStatus("playing");
        Position start = shown();
        DISTANCES.solve(start).forEach(this::play);
        assertStatus("won");
        choose(button("Restart"));
        assertStatus("playing");
        play(DISTANCES.turns().stream()
                .filter(turn -> !DISTANCES.bestTurns(start).contains(turn))
                .findFirst()
                .orElseThrow());
        assertStatus("lost");
        assertCount("[data-best]", DISTANCES.bestTurns(start).size());
        assertFitsTheWindow();
        assertAccessible();
    }

    private void play(Turn turn) {
        press((turn.signedSteps() < 0 ? "Shift+" : "") + "Key" + turn.move().name(), control(turn));
    }

    @Test
    void spaceMovesOnAfterAWinByMouseAndTheRoundSurvivesAReload() {
        openWith(Input.MOUSE, hash("train", "&seed=3&depth=3"));
        assertStatus("playing");
        List<Turn> route = DISTANCES.solve(shown());
        play(route.get(0));
        assertText(".cp-remarks", "You played");
        page.reload();
        assertText(".cp-remarks", "You played " + route.get(0));
        route.subList(1, route.size()).forEach(this::play);
        assertStatus("won");

        page.keyboard().press("Space");
        assertStatus("playing");
    }

    @Test
    void aDoubleTapOnAMoveTurnsTwiceAndEverythingFitsASmallPhone() {
        useProfile(phone().setViewportSize(320, 520));
        Position halfTurn = PASTED.goal().after(PASTED.parseTurn("L2", Metric.HALF));
        open(hash("train", "&position=" + URLEncoder.encode(PASTED.format(halfTurn), UTF_8)));
        assertStatus("playing");
        doubleTap(control("L"));
        assertStatus("won");
        assertFitsTheWindow();
        page.setViewportSize(844, 390);
        assertFitsTheWindow();
    }

    @Test
    void theTextStaysAsWrittenAndEachPageAsItWasLeft() {
        String written = "My rings\n# mine\nname: ぐるぐる・パズル！ & co 100%\ngoal:\n  A B  # top\n  . .\nR1: A1 B1 B2 A2\n";
        open("#/utsuro/custom");
        Locator definition = page.getByLabel("Definition");
        definition.fill(written);
        check(page.locator("input[value=half]"));
        assertText(".cp-editor [data-note=title]", "My rings");
        page.reload();
        choose(button("Open the puzzle"));
        assertText("h1", "ぐるぐる・パズル！ & co 100%");

        page.getByLabel("Type a position").fill("../BA");
        choose(button("Solve"));
        assertText(".cp-solution", "R1^2");
        choose(button("Step forward"));
        choose(link("Atlas"));
        choose(button("Distance 0: 1"));
        choose(link("Solver"));
        assertText(".ut-steps", "1/1");
        choose(button("A1: A"));
        choose(button("B1: B"));
        assertText("[data-headline]", "No turns solve this");
        choose(button("Previous position"));
        assertText(".ut-steps", "1/1");
        choose(link("Atlas"));
        assertText(".cp-leaf h2", "Solved");

        choose(link("Edit"));
        choose(button("Twiddle"));
        choose(button("Back to your own text"));
        choose(button("Open the puzzle"));
        choose(link("Edit"));
        assertThat(definition.inputValue()).isEqualTo(written);
    }

    @Test
    void aWorkerThatFailsToLoadOrFallsSilentIsSaidAndCanBeTriedAgain() {
        useProfile(desktop().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
        page.clock().install();
        page.context().route("**/custom.worker*", route -> route.abort());
        open(hash("solve", "&seed=3&depth=3"));
        assertText(".cp-failed", "says nothing about your puzzle");
        page.context().unrouteAll();
        choose(button("Try again"));
        assertText("[data-headline]", "Mate in 3");

        page.workers().get(page.workers().size() - 1).evaluate("self.postMessage = () => {}; 0");
        choose(link("Atlas"));
        assertCount(".cp-searching", 1);
        page.clock().fastForward(31_000);
        choose(button("Try again"));
        assertCount(".cp-leaf", 1);
    }

    @Test
    void theAtlasOpensTheSolver() {
        useProfile(phone().setLocale("ja-JP"));
        open(hash("atlas", "&depth=1"));
        assertCount(".cp-diagrams a", 4);
        assertCount(".cp-case", 2);
        assertAccessible();
        page.locator(".cp-diagrams a").first().tap();
        assertText("[data-headline]", "1手詰");
    }

    @Test
    void refusesABadOrTooLargeDefinitionAndKeepsTheText() {
        open("#/utsuro/custom");
        paste("goal: AB/CD\nW: A1 B9");
        assertText(".cp-editor [role=alert]", "Line 2: “B9” is not a slot");
        String large = FlatFormat.write(Puzzles.named("twiddle-4x4"));
        paste(large);
        assertText(".cp-editor [role=alert]", "more than 1,000,000 positions");
        assertThat(page.getByLabel("Definition").inputValue()).isEqualTo(large);
        assertThat(page.workers()).hasSize(1);
    }
}
