package tsume.acceptance.utsuro;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.twist.model.Turn;

class SuddenDeathTest extends UtsuroTest {
    @ParameterizedTest
    @EnumSource
    void winsARunByAnyBestMoves(Input chosen) {
        openWith(chosen, "#/utsuro/train?position=" + WORST);
        assertText("[data-headline]", "Mate in 9");
        assertSpoken("Green: top of upper right disc.");
        for (int left = 9; left > 0; left--) {
            List<Turn> best = TO_GOAL.bestTurns(position());
            turn(best.get(best.size() - 1));
        }
        assertStatus("won");
        assertSpoken("Solved");
        assertFitsTheWindow();
        press("Space", button("New run"));
        assertStatus("playing");
        assertFigure("In a row", "1");
    }

    @ParameterizedTest
    @EnumSource(names = {"KEYBOARD", "TOUCH"})
    void losesARunAndOffersThePositionAgain(Input chosen) {
        openWith(chosen, "#/utsuro/train?position=" + SPREAD);
        turn("NE");
        assertStatus("lost");
        assertText("[data-replay=played]", "NE");
        assertText("[data-replay=best]", "Distance 4 → 3");
        assertSpoken("Not a best move. Best moves: upper right disc anticlockwise");
        assertFitsTheWindow();

        for (String key : List.of("KeyU", "KeyJ", "KeyZ", "Space", "Enter", "Escape", "Backspace")) {
            page.keyboard().press(key);
        }
        control("NE'").dispatchEvent("click");
        assertStatus("lost");

        press("KeyA", button("Try it again"));
        assertPosition(SPREAD);
        solve();
        assertStatus("won");
        assertFigure("Solved", "0/1");
    }

    @Test
    void namesWhatIsWrongWithALink() {
        open("#/utsuro/train?position=xGGx........xKRx");
        assertText("main [role=alert]", "“xGGx........xKRx” has 2 of piece G, and needs 1.");
        open("#/utsuro/solve?position=<b>GBRK</b>");
        assertText("main [role=alert]", "“<b>GBRK</b>” contains “<”.");
        open("#/utsuro/atlas?depth=10");
        assertText("main [role=alert]", "“10” is not a whole number from 0 to 9.");
        link("Go on without it").click();
        assertText("h1", "Atlas");
    }
}
