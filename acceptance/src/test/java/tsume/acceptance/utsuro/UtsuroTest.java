package tsume.acceptance.utsuro;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.util.List;
import java.util.Map;
import tsume.acceptance.BrowserTest;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;

/** Plays the trainer as a runner would: it reads the board, and turns by keys, by mouse or by touch. */
abstract class UtsuroTest extends BrowserTest {
    static final Puzzle PUZZLE = Puzzles.named("utsuro");
    static final Distances TO_GOAL = new Distances(PUZZLE, Metric.QUARTER);
    static final String GOAL = "x..x.GB..KR.x..x";
    static final String SPREAD = "xK.xG..B....x.Rx";
    static final String WORST = "xGBx........xKRx";

    private static final Map<String, String> KEYS = Map.of(
            "NW'", "KeyE", "NW", "KeyR", "NE'", "KeyU", "NE", "KeyI", "SW'", "KeyD", "SW", "KeyF", "SE'", "KeyJ", "SE",
            "KeyK");

    enum Input {
        KEYBOARD,
        MOUSE,
        TOUCH
    }

    Input input = Input.KEYBOARD;

    void openWith(Input chosen, String hash) {
        input = chosen;
        useProfile(chosen == Input.TOUCH ? phone() : desktop());
        open(hash);
    }

    Position position() {
        assertStatus("playing");
        return PUZZLE.parsePosition(page.locator("[data-status]").getAttribute("data-position"));
    }

    void assertPosition(String position) {
        assertCount(".ut-play[data-position='" + position + "']", 1);
    }

    Locator control(Object move) {
        return page.locator("[data-move=\"" + move + "\"]");
    }

    Locator slot(int cell) {
        return page.locator("[data-slot='" + cell + "']");
    }

    void turn(Object move) {
        press(KEYS.get(move.toString()), control(move));
    }

    /** Presses the key or the control, whichever the input in use has. */
    void press(String key, Locator control) {
        switch (input) {
            case KEYBOARD -> page.keyboard().press(key);
            case MOUSE -> control.click();
            case TOUCH -> control.tap();
        }
    }

    /** Presses a link or a button that has no key of its own. */
    void choose(Locator control) {
        activate(control, "Enter");
    }

    void check(Locator box) {
        activate(box, "Space");
    }

    private void activate(Locator control, String key) {
        if (input == Input.KEYBOARD) {
            control.focus();
        }
        press(key, control);
    }

    void solve() {
        TO_GOAL.solve(position()).forEach(this::turn);
    }

    Turn wrongTurn() {
        List<Turn> best = TO_GOAL.bestTurns(position());
        return TO_GOAL.turns().stream()
                .filter(turn -> !best.contains(turn))
                .findFirst()
                .orElseThrow();
    }

    void assertFigure(String label, String value) {
        PlaywrightAssertions.assertThat(page.locator(".figures dt:text-is('" + label + "') + dd"))
                .hasText(value);
    }

    void assertFitsTheWindow() {
        assertThat(page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"))
                .as("the size of %s", page.url())
                .isEqualTo(List.of(page.viewportSize().width, page.viewportSize().height));
    }
}
