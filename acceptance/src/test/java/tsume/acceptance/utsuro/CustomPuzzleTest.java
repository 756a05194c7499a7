package tsume.acceptance.utsuro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.twist.Distances;
import tsume.engine.twist.FlatFormat;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Puzzles;
import tsume.engine.twist.Turn;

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
        assertText(".cp-stage svg", "&lt");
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
        press((turn.signedSteps() < 0 ? "Shift+" : "") + "Key" + turn.ring().name(), control(turn));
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
