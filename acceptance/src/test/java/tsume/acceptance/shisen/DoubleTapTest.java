package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.Preset;

class DoubleTapTest extends ShisenBrowserTest {
    @BeforeEach
    void onAPhone() {
        useProfile(phone());
    }

    @Test
    void aControlActsOnceByFingerMouseOrHeldKey() {
        open(EASY_7);
        doubleTap(tool("shuffle"));
        assertText("[data-tool=shuffle]", "1");
        doubleTap(tool("pause"));
        assertStatus("paused");
        doubleTap(button("Continue"));
        assertStatus("playing");
        assertCount("[aria-pressed=true]", 0);
        doubleTap(tool("menu"));
        assertCount("dialog[open]", 1);

        open("#/shisen?board=easy&seed=8");
        tool("shuffle").dblclick();
        assertText("[data-tool=shuffle]", "1");

        open("#/shisen?board=easy&seed=9");
        tool("shuffle").focus();
        page.keyboard().down("Enter");
        page.keyboard().down("Enter");
        assertText("[data-tool=shuffle]", "1");
    }

    @Test
    void theLastTileDoesNotPressTheResultThatAppearsUnderIt() {
        open("#/shisen?tiles=A.../..../..../..../..../..../..A./....");
        Finger finger = fingerOn(0, "C7");
        tile("A1").tap();
        doubleTap(tile("C7"));
        assertStatus("won");
        Object underIt = page.evaluate(
                "([x, y]) => document.elementFromPoint(x, y).textContent", List.of(finger.x(), finger.y()));
        assertThat(underIt).isEqualTo("New game");
    }

    @Test
    void tilesAndUndoTakeEveryTap() {
        open(EASY_7 + "&practice=1");
        doubleTap(tile("C3"));
        assertSpoken("Selection cleared");
        playAtOnce(winningOrder(Preset.EASY, 7).subList(0, 3));
        doubleTap(tool("undo"));
        assertTiles(46);
    }
}
